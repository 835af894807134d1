"""A player for each of Dagor's games, with the Spanish classes."""

import dagor


class AlAzar:
    def tira(self, posicion):
        siguientes = self.posiciones_siguientes(posicion)
        ganadoras = [una for una in siguientes if self.triunfo(una) == self.simbolo]
        return dagor.choice(ganadoras or siguientes[self.juego._num_tiro % 2 :] or siguientes)


class D10(AlAzar, dagor.JugadorD10):
    pass


class SuperGato(AlAzar, dagor.JugadorSuperGato):
    pass


class Orugas(AlAzar, dagor.JugadorOrugas):
    pass


class Caballos(AlAzar, dagor.JugadorCaballosBailadores):
    pass


# A player that is handed in often still has its test at the end.
dagor.JuegoD10(D10("a"), D10("b")).inicia(1000)

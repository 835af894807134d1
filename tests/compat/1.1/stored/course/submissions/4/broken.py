import dagor
class A(dagor.Player:

// Every text of the pages, in English and then in Spanish. `{name}` stands for a value. A text with a
// bar has one form for a `count` of 1, and another for the rest.

export const texts = {
    otherLanguage: ["Español", "English"],

    // A game.
    gameNumber: ["Game {number}", "Partida {number}"],
    gameOfRound: ["Round {round}, game {number}", "Ronda {round}, partida {number}"],
    gameOfTest: ["{test}, game {number}", "{test}, partida {number}"],
    wins: ["{name} wins", "Gana {name}"],
    winsByFault: ["{name} wins by a fault: {fault}", "Gana {name} por una falla del rival: {fault}"],
    draw: ["A draw", "Empate"],
    drawAtLimit: ["A draw, at the move limit", "Empate, por el límite de jugadas"],
    brokenRecord: [
        "The record goes wrong at move {move}.",
        "El registro tiene un error en la jugada {move}.",
    ],
    timeout: ["timeout", "tiempo agotado"],
    crash: ["crash", "error al ejecutarse"],
    "illegal-move": ["illegal move", "jugada ilegal"],
    memory: ["out of memory", "memoria agotada"],
    load: ["failure to start", "error al cargar"],
    "timeout-help": [
        "{name} ran out of time. It has to search less, or watch its clock and answer sooner.",
        "A {name} se le acabó el tiempo. Debe buscar menos, o vigilar su reloj y responder antes.",
    ],
    "crash-help": [
        "{name} stopped before it gave a move, as after an exception or a bad pointer or index.",
        "{name} se detuvo antes de dar su jugada, como ocurre tras una excepción o con un puntero o un " +
            "índice inválido.",
    ],
    "illegal-move-help": [
        "{name} answered with a move that the rules do not allow there. It has to choose a legal one.",
        "{name} respondió con una jugada que las reglas no permiten ahí. Debe elegir una legal.",
    ],
    "memory-help": [
        "{name} took more memory or threads than it may. Look for a table or a tree that keeps growing.",
        "{name} usó más memoria o más hilos de los permitidos. Busca una tabla o un árbol que no deje " +
            "de crecer.",
    ],
    "load-help": [
        "{name} failed or took too long while it was starting. Look at what runs before its first move.",
        "{name} falló o tardó demasiado al arrancar. Revisa lo que se ejecuta antes de su primera jugada.",
    ],
    threwWin: ["Playing {move} threw away a win.", "Jugar {move} desperdició una victoria."],
    threwDraw: ["Playing {move} threw away a draw.", "Jugar {move} desperdició un empate."],
    gaveUpLead: [
        "Playing {move} gave up the lead, according to an estimate.",
        "Jugar {move} cedió la ventaja, según una estimación.",
    ],
    fellBehind: [
        "Playing {move} lost ground, according to an estimate.",
        "Jugar {move} causó una desventaja, según una estimación.",
    ],
    wouldKeep: ["Playing {moves} would have kept it.", "Se habría evitado con {moves}."],
    searchPrefers: ["Search prefers {moves}.", "La búsqueda prefiere {moves}."],
    searchEffort: [
        "depth {depth}, {count} node|depth {depth}, {count} nodes",
        "profundidad {depth}, {count} nodo|profundidad {depth}, {count} nodos",
    ],
    seesWin: ["sees a win in {plies}", "ve una victoria en {plies}"],
    seesLoss: ["sees a loss in {plies}", "ve una derrota en {plies}"],
    provedScore: ["proved score {score}", "valor demostrado {score}"],
    score: ["score {score}", "valor {score}"],
    scoreGraph: [
        "Reported scores: up is good for {name}",
        "Valores declarados: arriba es bueno para {name}",
    ],
    timeGraph: ["Time for each move, up to {time}", "Tiempo de cada jugada, hasta {time}"],
    movesPlayed: ["Moves played", "Jugadas hechas"],
    play: ["Play", "Reproducir"],
    pause: ["Pause", "Pausar"],
    firstPosition: ["First position", "Primera posición"],
    previousMove: ["Previous move", "Jugada anterior"],
    nextMove: ["Next move", "Jugada siguiente"],
    lastPosition: ["Last position", "Última posición"],

    // What a player drew and printed.
    drawings: ["Players' drawings", "Dibujos de los jugadores"],
    beforePlaying: ["{name}, before playing {move}", "{name}, antes de jugar {move}"],
    expects: ["Expected line: {line}", "Línea prevista: {line}"],
    notOnBoard: ["Not on the board: {items}", "Fuera del tablero: {items}"],
    drawingCut: [
        "The drawing went past a size limit, and was cut.",
        "El dibujo superó un límite de tamaño y se recortó.",
    ],
    logOf: ["What {name} printed", "Lo que imprimió {name}"],

    // A page of games.
    game: ["Game", "Partida"],
    resultAgainst: ["{result}, against {rival}", "{result}, contra {rival}"],
    noGames: ["There are no games.", "No hay partidas."],
    noSuchGame: [
        "The game that this address names is not on this page.",
        "La partida que indica esta dirección no está en esta página.",
    ],
    keys: [
        "The arrow keys step through a game, and the space bar plays it.",
        "Las flechas del teclado recorren la partida, y la barra espaciadora la reproduce.",
    ],
    untimed: [
        "A game whose moves all took under 10 ms has no times.",
        "Si todas las jugadas tardaron menos de 10 ms, no se muestran tiempos.",
    ],
    analyzed: [
        "Mistakes are marked in {count} game: ?? is proved, and ? is an estimate.|Mistakes are " +
            "marked in {count} games: ?? is proved, and ? is an estimate.",
        "Los errores están marcados en {count} partida: ?? está demostrado, y ? es una " +
            "estimación.|Los errores están marcados en {count} partidas: ?? está demostrado, y ? es " +
            "una estimación.",
    ],
    leftOut: [
        "This page leaves out {count} game.|This page leaves out {count} games.",
        "Esta página omite {count} partida.|Esta página omite {count} partidas.",
    ],

    // A tournament.
    tournament: ["{game} tournament", "Torneo de {game}"],
    "round-robin": ["round robin", "todos contra todos"],
    gauntlet: ["gauntlet", "retadores contra el resto"],
    swiss: ["Swiss", "sistema suizo"],
    knockout: ["knockout", "eliminación directa"],
    adaptive: ["adaptive", "adaptativo"],
    playerCount: ["{count} player|{count} players", "{count} jugador|{count} jugadores"],
    gameCount: ["{count} game|{count} games", "{count} partida|{count} partidas"],
    unfinished: [
        "Unfinished: {count} game to go.|Unfinished: {count} games to go.",
        "Sin terminar: falta {count} partida.|Sin terminar: faltan {count} partidas.",
    ],
    standings: ["Standings", "Clasificación"],
    backToStandings: ["‹ Standings", "‹ Clasificación"],
    "round-robin-rule": [
        "Ranked by points, then head to head, then Sonneborn-Berger, then fewer faults.",
        "Se ordena por puntos, luego por enfrentamiento directo, Sonneborn-Berger y menos fallas.",
    ],
    "gauntlet-rule": [
        "Ranked by Elo, then head to head, then Sonneborn-Berger, then fewer faults.",
        "Se ordena por Elo, luego por enfrentamiento directo, Sonneborn-Berger y menos fallas.",
    ],
    "adaptive-rule": [
        "Ranked by Elo. The leaders played more games, so points cannot be compared, and the lower " +
            "ranks are rough.",
        "Se ordena por Elo. Los líderes jugaron más partidas, así que los puntos no son comparables " +
            "y los puestos más bajos son aproximados.",
    ],
    "swiss-rule": [
        "Ranked by points with byes, then Buchholz, then head to head, then Sonneborn-Berger, then " +
            "fewer faults.",
        "Se ordena por puntos con descansos, luego por Buchholz, enfrentamiento directo, " +
            "Sonneborn-Berger y menos fallas.",
    ],
    "knockout-rule": [
        "Ranked by the round reached, then points, then head to head, then Sonneborn-Berger, then " +
            "fewer faults.",
        "Se ordena por la ronda alcanzada, luego por puntos, enfrentamiento directo, " +
            "Sonneborn-Berger y menos fallas.",
    ],
    groups: ["Ratings compare only within a group.", "El Elo solo se compara dentro de un grupo."],
    ratingInGroup: ["{rating} (group {group})", "{rating} (grupo {group})"],
    excluded: ["Could not play: {names}.", "No pudieron jugar: {names}."],
    player: ["Player", "Jugador"],
    points: ["Points", "Puntos"],
    won: ["Won", "Ganadas"],
    drawn: ["Drawn", "Empatadas"],
    lost: ["Lost", "Perdidas"],
    elo: ["Elo", "Elo"],
    interval: ["95% interval", "Intervalo del 95 %"],
    faults: ["Faults", "Fallas"],
    faultCount: ["{fault}: {count}", "{fault}: {count}"],
    bracket: ["Bracket", "Cuadro"],
    rounds: ["Rounds", "Rondas"],
    round: ["Round {round}", "Ronda {round}"],
    final: ["Final", "Final"],
    bye: ["bye", "descansa"],
    crossTable: ["Cross table", "Tabla cruzada"],
    crossHelp: [
        "The points of each row's player against each column's. An underlined cell leads to its games.",
        "Los puntos del jugador de cada fila contra el de cada columna. Una celda subrayada lleva " +
            "a sus partidas.",
    ],
    allReplayed: ["Every game is on this page.", "Todas las partidas están en esta página."],
    someReplayed: [
        "This page replays {shown} of the {all} games: first each player's faults, then the games " +
            "between those nearest in the standings.",
        "Esta página reproduce {shown} de las {all} partidas: primero las fallas de cada jugador, " +
            "y luego las partidas entre los más cercanos en la clasificación.",
    ],
    onlyOf: ["All of them are games of {name}.", "Todas son partidas de {name}."],
    meeting: [
        "Against {rival}, {name} won {wins}, drew {draws} and lost {losses}.",
        "Contra {rival}, {name} ganó {wins}, empató {draws} y perdió {losses}.",
    ],

    // Playing.
    undo: ["Undo", "Deshacer"],
    hint: ["Hint", "Pista"],
    hold: ["Hold", "Detener"],
    goOn: ["Go on", "Continuar"],
    saveRecord: ["Save record", "Guardar registro"],
    newGame: ["New game", "Nueva partida"],
    yourMove: ["Your move", "Tu turno"],
    hinted: ["Your move. Hint: {move}", "Tu turno. Pista: {move}"],
    toMove: ["{name} to move", "Turno de {name}"],
    noServer: [
        "The server does not answer. Is `dagor-host serve` still running?",
        "El servidor no responde. ¿Sigue en marcha `dagor-host serve`?",
    ],
    refused: ["The server refused: {reason}", "El servidor lo rechazó. La causa, en inglés: {reason}"],
    whichGame: ["Game", "Juego"],
    firstSeat: ["First seat", "Primer asiento"],
    secondSeat: ["Second seat", "Segundo asiento"],
    secondsAMove: ["Seconds per move", "Segundos por jugada"],
    position: ["Position", "Posición"],
    positionHelp: ["Empty for the game's own start", "Vacía para el inicio propio del juego"],
    seed: ["Seed", "Semilla"],
    seedHelp: ["Empty for a new one", "Vacía para usar una nueva"],
    start: ["Start", "Empezar"],
    human: ["human", "persona"],
    you: ["You", "Tú"],

    // Similar submissions.
    copies: ["Similar submissions", "Entregas parecidas"],
    copiedPair: ["{percent}%: {one} and {other}", "{percent} %: {one} y {other}"],
    noCopies: ["No two submissions share much code.", "No hay dos entregas que compartan mucho código."],
    copiesHelp: [
        "The percentage is how much of the shorter submission's own code is also in the other. " +
            "Matching lines are marked. Read both before you conclude anything.",
        "El porcentaje indica cuánto del código propio de la entrega más corta está también en la " +
            "otra. Las líneas que coinciden están marcadas. Lee ambas antes de sacar conclusiones.",
    ],

    // Lists.
    showMore: ["Show more", "Mostrar más"],
    nothingFound: ["Nothing matches.", "No hay coincidencias."],
    rowsShown: ["Shown: {shown} of {all}.", "Se muestran {shown} de {all}."],

    // A player's games.
    gamesOf: ["Games of {name}", "Partidas de {name}"],
    lossesOf: ["Losses of {name}", "Derrotas de {name}"],
    onlyLosses: [
        "These are its first losses in each test, and not all its games.",
        "Estas son sus primeras derrotas en cada prueba, y no todas sus partidas.",
    ],
    totals: [
        "{name} won {wins}, drew {draws} and lost {losses}.",
        "{name} ganó {wins}, empató {draws} y perdió {losses}.",
    ],
    lostByFaults: [
        "It lost {count} game by a fault ({faults}).|It lost {count} games by a fault ({faults}).",
        "Perdió {count} partida por una falla ({faults}).|Perdió {count} partidas por fallas " +
            "({faults}).",
    ],
    allGames: ["‹ All games", "‹ Todas las partidas"],
    games: ["Games", "Partidas"],
    opponent: ["Opponent", "Rival"],
    findOpponent: ["Find an opponent", "Buscar un rival"],
    side: ["Side", "Bando"],
    result: ["Result", "Resultado"],
    anyResult: ["Any", "Cualquiera"],
    byFault: ["Lost by a fault", "Derrota por falla"],
    loss: ["Lost", "Derrota"],
    tie: ["Drew", "Empate"],
    win: ["Won", "Victoria"],
    noResult: ["No result", "Sin resultado"],
    moveCount: ["Moves", "Jugadas"],
    mistakes: ["Mistakes", "Errores"],
    why: ["Why it lost", "Por qué perdió"],
    atMove: ["Move {number}: {move}", "Jugada {number}: {move}"],
    lostStart: ["Lost from the start", "Perdida desde el inicio"],
    noCause: ["No deciding move found", "Sin una jugada decisiva"],
    notAnalyzed: ["Not analysed", "Sin analizar"],

    // Why a game was lost.
    decided: [
        "Move {number}, by {name}, decided the game.",
        "La jugada {number}, de {name}, decidió la partida.",
    ],
    probablyDecided: [
        "Move {number}, by {name}, may have decided the game.",
        "La jugada {number}, de {name}, pudo decidir la partida.",
    ],
    wasLostAtStart: [
        "{name} was lost from the start, and was given no chance.",
        "{name} tenía la partida perdida desde el inicio, y no tuvo ninguna oportunidad.",
    ],
    foundNoCause: [
        "The analysis found no single move that lost the game for {name}.",
        "El análisis no encontró una jugada con la que {name} perdiera la partida.",
    ],
    showDeciding: ["Show that position", "Ver esa posición"],
    showLine: ["Step through the line with {move}", "Recorrer la variante con {move}"],
    inLine: [
        "This line was not played. It has {move} as move {number}, and then the best moves found " +
            "for both sides.",
        "Esta variante no se jugó. Tiene {move} como jugada {number}, y luego las mejores jugadas " +
            "halladas para ambos bandos.",
    ],
    backToGame: ["Back to the game", "Volver a la partida"],
    askAgain: ["Ask a player in this position", "Preguntar a un jugador en esta posición"],
    noAsking: [
        "This game has secrets. A command to ask a player again would reveal them, so there is none.",
        "Este juego tiene secretos. Un comando para volver a preguntar a un jugador los " +
            "revelaría, así que no se ofrece.",
    ],
    askWhom: ["The player's file or name", "Archivo o nombre del jugador"],
    copy: ["Copy the command", "Copiar el comando"],
    copied: ["Copied.", "Copiado."],
    copyByHand: [
        "The text is selected. Copy it with the keyboard.",
        "El texto está seleccionado. Cópialo con el teclado.",
    ],

    // Where a player stands.
    rank: ["Rank", "Puesto"],
    findPlayer: ["Find a player", "Buscar un jugador"],
    likelyRanks: ["Could be", "Podría ser"],
    rankRange: ["{best} to {worst}", "{best} a {worst}"],
    ranksHelp: [
        "Players whose intervals overlap cannot be told apart by these games. “Could be” gives the " +
            "ranks by Elo that are still possible.",
        "Estas partidas no permiten distinguir a los jugadores cuyos intervalos se solapan. " +
            "«Podría ser» indica los puestos por Elo que aún son posibles.",
    ],
    startsDecide: [
        "In {decided} of {pairs} pairs of games the same side won both, so the starts decided more " +
            "than the players did.",
        "En {decided} de {pairs} pares de partidas el mismo bando ganó las dos, así que los " +
            "inicios decidieron más que los jugadores.",
    ],
    reached: ["Round reached", "Ronda alcanzada"],
    champion: ["Winner", "Campeón"],
    byes: ["Byes", "Descansos"],
    buchholz: ["Buchholz", "Buchholz"],
    headToHead: ["Head to head", "Entre empatados"],
    sonnebornBerger: ["Sonneborn-Berger", "Sonneborn-Berger"],
    byLot: ["Decided by lot", "Decidido por sorteo"],
    rematch: ["A rematch: no other pairing was found", "Se repite: no se halló otro emparejamiento"],
    ranked: ["It is ranked {rank} of {players}.", "Ocupa el puesto {rank} de {players}."],
    rated: ["Its Elo is {rating}.", "Su Elo es {rating}."],
    ranksOpen: [
        "By Elo, it could be ranked anywhere from {best} to {worst}.",
        "Por Elo, podría ocupar cualquier puesto del {best} al {worst}.",
    ],
    opponents: ["Opponents", "Rivales"],
    noSuchPlayer: [
        "No player of this tournament is named {name}.",
        "Ningún jugador de este torneo se llama {name}.",
    ],
    backTo: ["‹ {name}", "‹ {name}"],
};

// The arena's texts that students see, in the form of texts.js. Saved pages do not carry them.

export const arenaTexts = {
    // Signing in, and navigation.
    arena: ["Dagor arena", "Arena de Dagor"],
    signIn: ["Sign in", "Entrar"],
    signOut: ["Sign out", "Salir"],
    yourLink: ["Your team's link", "El enlace de tu equipo"],
    howToSignIn: [
        "Open the link that staff gave your team, or paste it here. There is no password. If you have " +
            "lost the link, ask staff for a new one.",
        "Abre el enlace que el profesorado dio a tu equipo, o pégalo aquí. No hay contraseña. Si " +
            "perdiste el enlace, pide uno nuevo al profesorado.",
    ],
    keepLinkSecret: [
        "Whoever has the link can act for your team, so keep it within the team.",
        "Quien tenga el enlace puede actuar por tu equipo, así que no lo compartas con nadie más.",
    ],
    sessionEnded: [
        "You are no longer signed in. Staff may have replaced your team's link.",
        "Tu sesión terminó. Puede que el profesorado haya reemplazado el enlace de tu equipo.",
    ],
    noCookies: [
        "The link is right, but this browser did not keep the arena's cookie. Allow cookies for this site.",
        "El enlace es correcto, pero este navegador no guardó la cookie de la arena. Permite las " +
            "cookies de este sitio.",
    ],
    myTeam: ["My team", "Mi equipo"],
    theClass: ["The class", "La clase"],
    rules: ["Rules", "Reglas"],
    back: ["‹ Back", "‹ Volver"],
    yes: ["Yes, do it", "Sí, hacerlo"],
    cancel: ["Cancel", "Cancelar"],
    close: ["Close", "Cerrar"],
    tryAgain: ["Try again", "Reintentar"],
    notUpToDate: ["This page is not up to date.", "Esta página no está al día."],
    "state-paused": [
        "Games and checks are paused by a problem on the server, and staff have been told. Uploads " +
            "count from when they are received.",
        "Las partidas y las revisiones están en pausa por un problema del servidor, y el profesorado " +
            "ya tiene el aviso. Los envíos cuentan desde que se reciben.",
    ],
    "state-grading": [
        "Staff are grading, so the ladder's games wait until that is done.",
        "El profesorado está calificando, así que las partidas de la liga esperan a que termine.",
    ],

    // Deadlines.
    deadline: ["Deadline", "Fecha límite"],
    deadlineLabel: ["Deadline:", "Fecha límite:"],
    extendedLabel: ["Deadline, with your extension:", "Fecha límite, con tu prórroga:"],
    dueLabel: ["Due without a penalty:", "Entrega sin penalización:"],
    statedAndLocal: ["{stated} (your time: {local}).", "{stated} (tu hora: {local})."],
    timeLeft: ["Time left: {time}.", "Tiempo restante: {time}."],
    underAMinute: ["less than a minute", "menos de un minuto"],
    hasPassed: ["It has passed.", "Ya pasó."],
    penaltyRule: [
        "A later version loses {share} of its points for each day, or part of a day, that it is late.",
        "Una versión posterior pierde el {share} de sus puntos por cada día o fracción de retraso.",
    ],

    // Uploading.
    welcome: ["How to begin", "Cómo empezar"],
    readRules: ["Read the rules.", "Lee las reglas."],
    takeStarter: [
        "Download a starter in your programming language. It is a player that already works.",
        "Descarga una plantilla en tu lenguaje de programación. Es un jugador que ya funciona.",
    ],
    thenUpload: [
        "Improve it, and upload it. The arena builds it, checks it and has it play.",
        "Mejórala y envíala. La arena la compila, la revisa y la pone a jugar.",
    ],
    uploadTitle: ["Upload a player", "Envía un jugador"],
    dropHere: ["Drop a file, a folder or a zip here", "Suelta aquí un archivo, una carpeta o un zip"],
    chooseFiles: ["Choose files", "Elegir archivos"],
    chooseFolder: ["Choose a folder", "Elegir una carpeta"],
    uploadLimits: [
        "Up to {upload_mib} MiB and {upload_files} files. Uploads per hour: {uploads_per_hour}.",
        "Hasta {upload_mib} MiB y {upload_files} archivos. Envíos por hora: {uploads_per_hour}.",
    ],
    sending: [
        "Sending {count} file…|Sending {count} files…",
        "Enviando {count} archivo…|Enviando {count} archivos…",
    ],
    stillSending: [
        "Those files were not sent, because another upload was in progress. Send them when it ends.",
        "Esos archivos no se enviaron, porque había otro envío en curso. Envíalos cuando termine.",
    ],
    notSent: [
        "Left out, as hidden or made by a tool: {names}.",
        "Se omitió lo oculto o generado por herramientas: {names}.",
    ],
    more: ["{count} more", "{count} más"],
    notUploaded: ["The upload did not go through.", "El envío no se completó."],
    nothingToSend: ["There is no file in it to send.", "No contiene ningún archivo que enviar."],
    unreadable: [
        "The browser could not read those files. If they are in an open zip, send the zip itself.",
        "El navegador no pudo leer esos archivos. Si están dentro de un zip abierto, envía el zip mismo.",
    ],

    // What became of an upload.
    theUpload: ["The upload", "El envío"],
    "step-received": ["Received", "Recibido"],
    "step-queue": ["Queue", "Cola"],
    "step-build": ["Build and check", "Compilar y revisar"],
    "step-games": ["Ready to play", "Listo para jugar"],
    isQueued: [
        "Version {number} is in the queue, at place {place}.",
        "La versión {number} está en la cola, en el lugar {place}.",
    ],
    isBuilding: [
        "Version {number} is being built and checked.",
        "La versión {number} se está compilando y revisando.",
    ],
    isHeldUp: [
        "Version {number} is held up by a problem on the server, and staff have been told. It is safe, " +
            "and keeps the time at which it was received.",
        "La versión {number} está detenida por un problema del servidor, y el profesorado ya tiene el " +
            "aviso. Está guardada, y conserva su hora de llegada.",
    ],
    isReady: ["Version {number} is ready.", "La versión {number} está lista."],
    hasFailed: ["Version {number} cannot play.", "La versión {number} no puede jugar."],
    faultsAtTimes: [
        "It plays, but it lost a trial game by a fault:",
        "Juega, pero perdió una partida de prueba por una falla:",
    ],
    receivedAt: ["Received: {time}", "Recibida: {time}"],
    playerFile: ["The player's file: {file}", "Archivo del jugador: {file}"],
    downloadFiles: ["Download its files", "Descargar sus archivos"],

    // Which version counts.
    failedSoNotCounting: [
        "Version {number} does not count, because it failed its check.",
        "La versión {number} no cuenta, porque no pasó la revisión.",
    ],
    withdrawnSoNotCounting: [
        "Version {number} does not count, because staff have withdrawn it.",
        "La versión {number} no cuenta, porque el profesorado la retiró.",
    ],
    lateSoNotCounting: [
        "Version {number} does not count, because it came after the deadline.",
        "La versión {number} no cuenta, porque llegó después de la fecha límite.",
    ],
    otherIsChosen: [
        "Version {number} does not count, because another one has been chosen.",
        "La versión {number} no cuenta, porque se eligió otra.",
    ],
    otherLosesLess: [
        "Version {number} does not count unless you choose it, because an earlier one loses less for " +
            "being late.",
        "La versión {number} no cuenta a menos que la elijas, porque una anterior pierde menos por retraso.",
    ],
    countsInstead: ["Version {number} is the one that counts.", "La que cuenta es la versión {number}."],
    noneCounts: ["Your team has no version that counts.", "Tu equipo no tiene ninguna versión que cuente."],
    latePenalty: [
        "Version {number} is {count} day late, so it loses {share} of its points.|Version {number} is " +
            "{count} days late, so it loses {share} of its points.",
        "La versión {number} tiene {count} día de retraso, así que pierde el {share} de sus puntos.|La " +
            "versión {number} tiene {count} días de retraso, así que pierde el {share} de sus puntos.",
    ],
    teamIsWithdrawn: [
        "Staff have withdrawn this team from the ladder, so it plays no rated games. It is still graded.",
        "El profesorado retiró a este equipo de la liga, así que no juega partidas puntuables. Aun " +
            "así se califica.",
    ],
    latestCounts: [
        "The latest version that plays and came in time counts.",
        "Cuenta la última versión que juega y que llegó a tiempo.",
    ],
    leastLateCounts: [
        "Of the versions that play and lose the least for being late, the latest counts.",
        "De las versiones que juegan y pierden menos por retraso, cuenta la última.",
    ],
    chosenCounts: [
        "Version {number} has been chosen, so it counts whatever is uploaded later.",
        "Se eligió la versión {number}, así que cuenta aunque después se envíen otras.",
    ],
    useLatest: ["Always use the latest", "Usar siempre la última"],
    makeCount: ["Make v{number} count", "Hacer que cuente v{number}"],
    keepCounting: ["Stay with v{number}", "Quedarse con v{number}"],
    versions: ["Versions", "Versiones"],
    version: ["Version", "Versión"],
    versionNumber: ["Version {number}", "Versión {number}"],
    versionCounts: ["Version {number} counts", "Cuenta la versión {number}"],
    state: ["State", "Estado"],
    received: ["Received", "Recibida"],
    choice: ["Choice", "Elección"],
    "tag-counts": ["counts", "cuenta"],
    "tag-queued": ["in the queue", "en la cola"],
    "tag-checking": ["being checked", "en revisión"],
    "tag-ready": ["ready", "lista"],
    "tag-failed": ["failed", "falló"],
    "tag-late": ["late", "tardía"],
    "tag-withdrawn": ["withdrawn", "retirada"],
    "tag-team-withdrawn": ["withdrawn", "retirado"],
    "tag-nothing": ["nothing that plays", "nada que juegue"],
    "tag-boss": ["boss", "jefe"],
    "tag-guest": ["guest", "invitado"],
    "tag-own": ["your team", "tu equipo"],

    // How a version does.
    outOf: ["{part} of {whole}", "{part} de {whole}"],
    couldBe: ["could be {best} to {worst}", "podría ser del {best} al {worst}"],
    onVisibleTests: ["on the visible tests", "en las pruebas visibles"],
    bosses: ["Bosses", "Jefes"],
    bossesBeaten: ["Bosses beaten", "Jefes vencidos"],
    "boss-beaten": ["✓ beaten", "✓ vencido"],
    "boss-meeting": ["playing…", "jugando…"],
    "boss-unbeaten": ["not beaten", "sin vencer"],
    "boss-unmet": ["not played", "sin jugar"],
    bossesHelp: [
        "Won–drawn–lost. Score 60% in ten games or more to beat a boss.",
        "Ganadas–empatadas–perdidas. Logra el 60 % en diez partidas o más para vencer a un jefe.",
    ],
    visibleTests: ["Visible tests", "Pruebas visibles"],
    testsRunning: [
        "The tests are being played: {share} done.",
        "Las pruebas se están jugando: {share} completado.",
    ],
    testScore: ["Scored {score}.", "Logró el {score}."],
    testNeeds: ["Full points need {score}.", "El máximo requiere el {score}."],
    testFaults: ["Faults: {faults}.", "Fallas: {faults}."],
    faultsAllowed: ["Faults allowed: {count}.", "Fallas permitidas: {count}."],
    testNotGraded: [
        "It has no score yet, by no fault of yours. Staff have been told.",
        "Aún no tiene resultado, y no es culpa tuya. El profesorado ya tiene el aviso.",
    ],

    // Challenges and games.
    tryVersion: ["Try version {number}", "Prueba la versión {number}"],
    challenge: ["Challenge", "Retar"],
    challengeWhom: ["Challenge {name}", "Retar a {name}"],
    challengeHelp: [
        "A challenge changes no rating. Challenges per hour: {challenges_per_hour}.",
        "Un reto no cambia el Elo. Retos por hora: {challenges_per_hour}.",
    ],
    ownVersions: ["Your other versions", "Tus otras versiones"],
    against: ["{own} against {opponent}", "{own} contra {opponent}"],
    gamesPlayed: ["Games played: {played} of {due}", "Partidas jugadas: {played} de {due}"],
    wonDrewLost: [
        "Won {wins}, drew {draws}, lost {losses}",
        "Ganó {wins}, empató {draws}, perdió {losses}",
    ],
    playYourself: ["Play against it yourself", "Juega tú contra ella"],
    playAs: ["Play as {side}", "Jugar con {side}"],
    gamesOfVersion: [
        "Games of version {number}, losses first",
        "Partidas de la versión {number}, primero las derrotas",
    ],
    occasion: ["Played in", "Tipo de partida"],
    "kind-ladder": ["Ladder", "Liga"],
    "kind-challenge": ["Challenge", "Reto"],
    "kind-final": ["The final", "La final"],
    previousPage: ["‹ Previous", "‹ Anterior"],
    nextPage: ["Next ›", "Siguiente ›"],
    pageNumber: ["Page {number}", "Página {number}"],
    lookingForMistakes: ["Looking for mistakes…", "Buscando errores…"],
    noMarks: ["The mistakes could not be marked.", "No se pudieron marcar los errores."],
    marksHelp: [
        "A mistake with ?? is proved, and one with ? is an estimate.",
        "Un error con ?? está demostrado, y uno con ? es una estimación.",
    ],

    // The standings and the rules.
    team: ["Team", "Equipo"],
    teams: ["Teams", "Equipos"],
    findTeam: ["Find a team", "Buscar un equipo"],
    yourRank: ["Your team is ranked {rank} of {count}.", "Tu equipo ocupa el puesto {rank} de {count}."],
    yourRanksOpen: [
        "With the games so far, it could be ranked anywhere from {best} to {worst}.",
        "Con las partidas jugadas, podría ocupar cualquier puesto del {best} al {worst}.",
    ],
    notOnLadder: ["Your team has no version on the ladder.", "Tu equipo no tiene una versión en la liga."],
    ladderHelp: [
        "Each team plays with its version that counts. The bosses anchor the ratings, and have no rank.",
        "Cada equipo juega con su versión que cuenta. Los jefes fijan la escala del Elo, y no ocupan puesto.",
    ],
    startsDecideLadder: [
        "In most pairs of games the same side won both, so the starts decide more than the players do. " +
            "Close ranks mean little.",
        "En la mayoría de los pares de partidas el mismo bando ganó las dos, así que los inicios deciden " +
            "más que los jugadores. Los puestos cercanos dicen poco.",
    ],
    starters: ["Starters", "Plantillas"],
    table: ["Table", "Tabla"],
    noRules: ["Staff have not put the rules here.", "El profesorado no ha puesto aquí las reglas."],
    rulesNotTranslated: [
        "Staff have not given the rules in English.",
        "El profesorado no ha dado las reglas en español.",
    ],
};

// The arena's own texts, in the form of texts.js. Saved pages do not carry them.

export const arenaTexts = {
    // Getting in, and getting about.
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

    // The server's errors, by their codes. The last two are the page's own.
    "error-no_token": [
        "That link is incomplete, wrong or replaced. Copy all of it, or ask staff for a new one.",
        "Ese enlace está incompleto, es incorrecto o fue reemplazado. Cópialo entero, o pide uno nuevo " +
            "al profesorado.",
    ],
    "error-too_often": [
        "There were too many such requests. Wait a minute, and try again.",
        "Hubo demasiadas peticiones de ese tipo. Espera un minuto y vuelve a intentarlo.",
    ],
    "error-staff_only": ["Only staff can do that.", "Solo el profesorado puede hacer eso."],
    "error-not_found": [
        "There is no such thing here, or it is not your team's.",
        "Eso no existe aquí, o no es de tu equipo.",
    ],
    "error-upload_mib": [
        "An upload can have up to {upload_mib} MiB. Send only the player's own files.",
        "Un envío puede tener hasta {upload_mib} MiB. Envía solo los archivos del jugador.",
    ],
    "error-upload_files": [
        "An upload can have up to {upload_files} files. Send only the player's own files.",
        "Un envío puede tener hasta {upload_files} archivos. Envía solo los archivos del jugador.",
    ],
    "error-uploads_an_hour": [
        "Your team has reached its limit of uploads an hour, which is {uploads_an_hour}. Send it later.",
        "Tu equipo llegó a su límite de envíos por hora, que es {uploads_an_hour}. Envíalo más tarde.",
    ],
    "error-storage_mib": [
        "Your team has used its {storage_mib} MiB of room. Ask staff for more.",
        "Tu equipo ya usó sus {storage_mib} MiB de espacio. Pide más al profesorado.",
    ],
    "error-challenges_an_hour": [
        "Your team has reached its limit of challenges an hour, which is {challenges_an_hour}. Try later.",
        "Tu equipo llegó a su límite de retos por hora, que es {challenges_an_hour}. Inténtalo más tarde.",
    ],
    "error-not_ready": [
        "That version does not play. Choose one that is ready.",
        "Esa versión no juega. Elige una que esté lista.",
    ],
    "error-closed": [
        "The deadline has passed, so only staff can choose a version now.",
        "La fecha límite ya pasó, así que solo el profesorado puede elegir una versión.",
    ],
    "error-no_opponent": [
        "That opponent cannot be challenged now. Choose another.",
        "No se puede retar a ese rival ahora. Elige otro.",
    ],
    "error-no_extension": [
        "An extension needs a deadline for the class, and has to be later than it.",
        "Una prórroga requiere una fecha límite para la clase, y debe ser posterior a ella.",
    ],
    "error-busy": [
        "The server is busy. Try again in a moment.",
        "El servidor está ocupado. Vuelve a intentarlo en un momento.",
    ],
    "error-machine": [
        "The server has a problem, and staff have been told. It is not your fault. Try again soon.",
        "El servidor tiene un problema, y el profesorado ya tiene el aviso. No es culpa tuya. Vuelve a " +
            "intentarlo pronto.",
    ],
    "error-no_answer": [
        "The arena does not answer. Check your connection; if that works, tell staff.",
        "La arena no responde. Revisa tu conexión; si funciona, avisa al profesorado.",
    ],
    "error-proxy_limit": [
        "The web server in front of the arena takes nothing this large. Send less, or tell staff.",
        "El servidor web que está delante de la arena no acepta algo tan grande. Envía menos, o avisa " +
            "al profesorado.",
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
        "A later version loses {share} of its points for each day begun.",
        "Una versión posterior pierde el {share} de sus puntos por cada día iniciado.",
    ],

    // Uploading.
    welcome: ["How to begin", "Cómo empezar"],
    readRules: ["Read the rules.", "Lee las reglas."],
    takeStarter: [
        "Download a starter in your language. It is a player that already works.",
        "Descarga una plantilla en tu lenguaje. Es un jugador que ya funciona.",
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
        "Up to {upload_mib} MiB and {upload_files} files. Uploads an hour: {uploads_an_hour}.",
        "Hasta {upload_mib} MiB y {upload_files} archivos. Envíos por hora: {uploads_an_hour}.",
    ],
    sending: [
        "Sending {count} file…|Sending {count} files…",
        "Enviando {count} archivo…|Enviando {count} archivos…",
    ],
    stillSending: [
        "The last files were not taken, since an upload was still being sent. Send them again after it.",
        "Los últimos archivos no se tomaron, porque aún había un envío en curso. Envíalos cuando termine.",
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
            "and its time of arrival stands.",
        "La versión {number} está detenida por un problema del servidor, y el profesorado ya tiene el " +
            "aviso. Está guardada, y conserva su hora de llegada.",
    ],
    isReady: ["Version {number} is ready.", "La versión {number} está lista."],
    hasFailed: ["Version {number} cannot play.", "La versión {number} no puede jugar."],
    faultsAtTimes: [
        "It plays, but it made a fault in a trial game:",
        "Juega, pero cometió una falla en una partida de prueba:",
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
    "tag-withdrawn": ["withdrawn", "en retiro"],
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
    "boss-unmet": ["not met", "sin jugar"],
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
        "A challenge changes no rating. Challenges an hour: {challenges_an_hour}.",
        "Un reto no cambia el Elo. Retos por hora: {challenges_an_hour}.",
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
    occasion: ["Played in", "Jugada en"],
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
        "The games so far leave any rank from {best} to {worst} open.",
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

    // Staff: the class.
    notices: ["Needs your attention", "Requiere tu atención"],
    teamsMissing: [
        "{count} team of {all} has handed in nothing that plays.|{count} teams of {all} have handed in " +
            "nothing that plays.",
        "{count} equipo de {all} no ha entregado nada que juegue.|{count} equipos de {all} no han " +
            "entregado nada que juegue.",
    ],
    allTeamsPlay: ["Every team has a version that counts.", "Cada equipo tiene una versión que cuenta."],
    noTeams: ["There are no teams. Add them to roster.csv.", "No hay equipos. Agrégalos a roster.csv."],
    "staff-playing": ["Games are being played.", "Se están jugando partidas."],
    "staff-resting": [
        "The ladder rests, since more games would change nothing.",
        "La liga descansa, porque más partidas no cambiarían nada.",
    ],
    "staff-paused": ["Games and checks are paused.", "Las partidas y las revisiones están en pausa."],
    "staff-grading": ["The ladder waits for the grading.", "La liga espera a que termine la calificación."],
    queueLength: [
        "{count} upload is in the queue.|{count} uploads are in the queue.",
        "Hay {count} envío en la cola.|Hay {count} envíos en la cola.",
    ],
    findTeamOrStudent: ["Find a team or a student", "Buscar un equipo o estudiante"],
    counting: ["Counts", "Cuenta"],
    lastUpload: ["Last upload", "Último envío"],
    noUploads: ["None", "Ninguno"],
    extension: ["Extension", "Prórroga"],
    noDeadline: ["There is no deadline.", "No hay fecha límite."],
    timeZone: ["Time zone", "Zona horaria"],
    "deadline-field": ["New deadline", "Nueva fecha límite"],
    "deadline-set": ["Set the deadline", "Fijar la fecha límite"],
    "deadline-set-question": [
        "The deadline will be {time} Uploads after it will not count. Set it?",
        "La fecha límite será {time} Los envíos posteriores no contarán. ¿Fijarla?",
    ],
    "deadline-clear": ["Clear the deadline", "Quitar la fecha límite"],
    "deadline-clear-question": [
        "Late uploads will then count, unless rubric.toml has a deadline of its own. Clear it?",
        "Los envíos tardíos contarán, salvo que rubric.toml tenga su propia fecha límite. ¿Quitarla?",
    ],
    grading: ["Grading", "Calificación"],
    gradingHelp: [
        "Plays every test of the rubric, the hidden ones too, for each team's version that counts.",
        "Juega todas las pruebas de la rúbrica, también las ocultas, con la versión que cuenta de cada " +
            "equipo.",
    ],
    grade: ["Grade the class", "Calificar a la clase"],
    gradingEarly: [
        "A deadline or an extension has not passed yet.",
        "Aún no pasa una fecha límite o una prórroga.",
    ],
    gradeQuestion: [
        "The ladder waits while grading runs, and any earlier gradebook is replaced. Grade now?",
        "La liga espera mientras se califica, y se reemplazan las calificaciones anteriores. ¿Calificar?",
    ],
    gradingBegins: ["Grading is getting ready…", "La calificación se está preparando…"],
    gradingFailed: [
        "Grading stopped: {reason}",
        "La calificación se detuvo. La causa, en inglés: {reason}",
    ],
    downloadFile: ["Download {name}", "Descargar {name}"],
    files: ["Export and links", "Exportación y enlaces"],
    export: ["Export", "Exportar"],
    exportHelp: [
        "An export is a report in one page, and a folder of the players for a tournament. links.csv has " +
            "every team's link, so keep it private.",
        "Se exporta un informe de una página y una carpeta con los jugadores para un torneo. links.csv " +
            "tiene el enlace de cada equipo, así que no lo compartas.",
    ],
    exporting: ["Exporting…", "Exportando…"],
    exported: [
        "The server now has {report} and {players}. For a tournament among those players:",
        "El servidor ya tiene {report} y {players}. Para un torneo entre esos jugadores:",
    ],

    // Staff: one team.
    staffTools: ["For staff", "Para el profesorado"],
    staffToolsHelp: [
        "The rest of this page is what the team sees. What you upload there is the team's. A version " +
            "that you choose counts even if it is late.",
        "El resto de esta página es lo que ve el equipo. Lo que envíes ahí será del equipo. Una versión " +
            "que elijas cuenta aunque sea tardía.",
    ],
    "extension-field": ["Extension until", "Prórroga hasta"],
    "extension-set": ["Give the extension", "Dar la prórroga"],
    "extension-set-question": [
        "This team's deadline will be {time} Give the extension?",
        "La fecha límite de este equipo será {time} ¿Dar la prórroga?",
    ],
    "extension-clear": ["Remove the extension", "Quitar la prórroga"],
    "extension-clear-question": [
        "This team's uploads after the class's deadline will be late. Remove it?",
        "Los envíos de este equipo posteriores a la fecha límite de la clase serán tardíos. ¿Quitarla?",
    ],
    replaceLink: ["Replace the link", "Reemplazar el enlace"],
    replaceLinkQuestion: [
        "The old link will stop working, and the whole team will be signed out. Replace it?",
        "El enlace anterior dejará de funcionar, y se cerrará la sesión de todo el equipo. ¿Reemplazarlo?",
    ],
    newLink: [
        "Give the team its new link. It is in links.csv too.",
        "Dale al equipo su nuevo enlace. También está en links.csv.",
    ],
    copyLink: ["Copy the link", "Copiar el enlace"],
    "team-withdraw": ["Withdraw from the ladder", "Retirar de la liga"],
    "team-withdraw-question": [
        "The team will leave the standings, but will still be graded. You can undo this. Withdraw it?",
        "El equipo saldrá de la clasificación, pero sí se calificará. Se puede deshacer. ¿Retirarlo?",
    ],
    "team-restore": ["Put back on the ladder", "Devolver a la liga"],
    "version-withdraw": ["Withdraw this version", "Retirar esta versión"],
    "version-withdraw-question": [
        "It will neither play nor be graded, and an earlier version may count. You can undo this. " +
            "Withdraw it?",
        "No jugará ni se calificará, y puede que cuente una versión anterior. Se puede deshacer. ¿Retirarla?",
    ],
    "version-restore": ["Restore this version", "Restaurar esta versión"],

    // Staff: the final.
    newFinal: ["A new final", "Una final nueva"],
    finalHelp: [
        "A knockout among the best teams of the ladder, seeded by their ranks. A match that stays level " +
            "goes to the better seed. It changes no rating and no grade.",
        "Una eliminatoria entre los mejores equipos de la liga, ordenados por su puesto. Si un cruce " +
            "sigue empatado, pasa el mejor clasificado. No cambia el Elo ni las calificaciones.",
    ],
    finalTeams: ["Teams, at most", "Equipos, como máximo"],
    finalGames: ["Games a match", "Partidas por cruce"],
    finalGuests: ["Let guests take part", "Dejar que participen los invitados"],
    beginFinal: ["Begin the final", "Comenzar la final"],
    replaceFinalQuestion: [
        "It takes the place of the final above, whose bracket will be lost. Begin it?",
        "Reemplaza a la final de arriba, cuyo cuadro se perderá. ¿Comenzarla?",
    ],
    finalUnderWay: ["A final is under way", "Hay una final en curso"],
    openProjector: ["Open the view for the projector", "Abrir la vista para el proyector"],
    toTheEnd: ["To the game's end", "Al final de la partida"],
    pace: ["Pace", "Ritmo"],
    "pace-slow": ["Slow", "Lento"],
    "pace-normal": ["Steady", "Medio"],
    "pace-fast": ["Fast", "Rápido"],
    betterSeed: ["Level: the better seed goes on", "Empate: pasa el mejor clasificado"],
    winsFinal: ["{name} wins the final", "{name} gana la final"],
};

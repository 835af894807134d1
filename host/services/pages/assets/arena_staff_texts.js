// The arena's texts that only staff see, in the form of texts.js.

export const staffTexts = {
    // The class.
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
        "The ladder is idle, because more games would change nothing.",
        "La liga está inactiva, porque más partidas no cambiarían nada.",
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
    // In the two questions that set a time, {time} is whole sentences, with its last full stop.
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
        "Aún no ha vencido la fecha límite o alguna prórroga.",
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

    // One team.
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

    // The final.
    newFinal: ["A new final", "Una final nueva"],
    finalHelp: [
        "A knockout among the best teams of the ladder, seeded by their ranks. A match that stays tied " +
            "goes to the better seed. It changes no rating and no grade.",
        "Una eliminatoria entre los mejores equipos de la liga, ordenados por su puesto. Si un cruce " +
            "sigue empatado, pasa el mejor clasificado. No cambia el Elo ni las calificaciones.",
    ],
    finalTeams: ["Teams, at most", "Equipos, como máximo"],
    finalGames: ["Games per match", "Partidas por cruce"],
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
    "pace-normal": ["Normal", "Medio"],
    "pace-fast": ["Fast", "Rápido"],
    betterSeed: ["Tied: the better seed advances", "Empate: pasa el mejor clasificado"],
    winsFinal: ["{name} wins the final", "{name} gana la final"],
};

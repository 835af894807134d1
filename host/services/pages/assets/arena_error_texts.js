// The arena's errors, by their codes, in the form of texts.js. The last two are the page's own.

export const errorTexts = {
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
    "error-uploads_per_hour": [
        "Your team has reached its limit of uploads per hour, which is {uploads_per_hour}. Send it later.",
        "Tu equipo llegó a su límite de envíos por hora, que es {uploads_per_hour}. Envíalo más tarde.",
    ],
    "error-storage_mib": [
        "Your team has used its {storage_mib} MiB of storage. Ask staff for more.",
        "Tu equipo ya usó sus {storage_mib} MiB de espacio. Pide más al profesorado.",
    ],
    "error-challenges_per_hour": [
        "Your team has reached its limit of challenges per hour, which is {challenges_per_hour}. Try later.",
        "Tu equipo llegó a su límite de retos por hora, que es {challenges_per_hour}. Inténtalo más tarde.",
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
        "The web server in front of the arena does not accept this much. Send less, or tell staff.",
        "El servidor web que está delante de la arena no acepta algo tan grande. Envía menos, o avisa " +
            "al profesorado.",
    ],
};

// Finds the files to upload among those that were chosen or dropped.

/**
 * A file, or a folder that is read only if it is wanted.
 * @typedef {{name: string, file: () => Promise<File>} | {name: string, list: () => Promise<Entry[]>}} Entry
 */

/** Hidden files, and what editors, compilers and package managers leave. The server would skip them too. */
const clutter = [
    /^\.|^~\$|~$/,
    /\.(pyc|o|obj|class|pdb|swp|gch|dsym)$/i,
    /^(__macosx|__pycache__|cmakefiles|node_modules|site-packages|thumbs\.db|desktop\.ini)$/i,
];

/** A folder that holds one of these is a virtual environment or a cache, whatever its name. */
const marks = ["pyvenv.cfg", "conda-meta", "CACHEDIR.TAG"];

/**
 * @param {FileSystemEntry} entry
 * @returns {Entry}
 */
function itemOf(entry) {
    const { name } = entry;
    if (entry.isFile) {
        const file = /** @type {FileSystemFileEntry} */ (entry);
        return { name, file: () => new Promise((resolve, reject) => file.file(resolve, reject)) };
    }
    const list = async () => {
        const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
        /** @type {() => Promise<FileSystemEntry[]>} A browser gives a hundred or so at a time. */
        const more = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
        const entries = [];
        for (let some = await more(); some.length > 0; some = await more()) {
            entries.push(...some);
        }
        return entries.map(itemOf);
    };
    return { name, list };
}

/**
 * It has to be called during the drop's event.
 * @param {DataTransfer} transfer
 * @returns {Entry[]}
 */
export function droppedItems(transfer) {
    return [...transfer.items].flatMap((item) => {
        const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
        return entry ? itemOf(entry) : file ? chosenItems([file]) : [];
    });
}

/**
 * @param {File[]} files Of a file input. Those of a folder have their paths.
 * @param {number} depth
 * @returns {Entry[]}
 */
export function chosenItems(files, depth = 0) {
    /** @type {Entry[]} */
    const items = [];
    /** @type {Map<string, File[]>} */
    const folders = new Map();
    for (const file of files) {
        const [name, ...rest] = (file.webkitRelativePath || file.name).split("/").slice(depth);
        if (rest.length === 0) {
            items.push({ name, file: async () => file });
        } else if (folders.has(name)) {
            folders.get(name)?.push(file);
        } else {
            const inside = [file];
            folders.set(name, inside);
            items.push({ name, list: async () => chosenItems(inside, depth + 1) });
        }
    }
    return items;
}

/**
 * @param {Entry[]} items
 * @param {number} most It stops once it has more files than this.
 */
export async function gather(items, most) {
    /** @type {NamedFile[]} */
    const files = [];
    /** @type {Set<string>} */
    const leftOut = new Set();
    /** @type {(item: Entry, folder: string) => Promise<void>} */
    const add = async (item, folder) => {
        if (files.length > most) {
            return;
        }
        if (clutter.some((pattern) => pattern.test(item.name))) {
            leftOut.add(item.name);
        } else if ("file" in item) {
            files.push({ path: folder + item.name, file: await item.file() });
        } else {
            const inside = await item.list();
            const isPlayerItself = folder === "" && items.length === 1;
            if (!isPlayerItself && inside.some(({ name }) => marks.includes(name))) {
                leftOut.add(item.name);
                return;
            }
            for (const one of inside) {
                await add(one, `${folder}${item.name}/`);
            }
        }
    };
    for (const item of items) {
        await add(item, "");
    }
    return { files, leftOut: [...leftOut].sort() };
}

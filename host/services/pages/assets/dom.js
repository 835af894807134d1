// Makes elements. A string becomes a text node and is never parsed, so no name can be markup.

/**
 * An attribute or a child that is false or undefined is left out.
 * @template {Element} E
 * @param {E} node
 * @param {Attributes} attributes
 * @param {Child[]} children
 * @returns {E}
 */
function filled(node, attributes, children) {
    for (const [name, value] of Object.entries(attributes)) {
        if (value !== false && value !== undefined) {
            node.setAttribute(name, value === true ? "" : String(value));
        }
    }
    for (const child of children) {
        if (child) {
            node.append(child);
        }
    }
    return node;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[T]}
 */
export function html(tag, attributes = {}, ...children) {
    return filled(document.createElement(tag), attributes, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 * @returns {SVGElement}
 */
export function svg(tag, attributes = {}, ...children) {
    const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
    return filled(node, attributes, children);
}

/**
 * @param {string} text
 * @param {(event: MouseEvent) => void} action
 * @param {Attributes} attributes
 */
export function button(text, action, attributes = {}) {
    const node = html("button", { type: "button", ...attributes }, text);
    node.onclick = action; // Unlike a listener, `redraw` can carry it over.
    return node;
}

/**
 * The data attribute of the nearest element, from the event's target outwards, that has it.
 * @param {Event} event
 * @param {string} name
 * @returns {string | undefined}
 */
export function dataAt(event, name) {
    const node = event.target instanceof Element ? event.target.closest(`[data-${name}]`) : null;
    return node?.getAttribute(`data-${name}`) ?? undefined;
}

/**
 * Offers a file to save.
 * @param {string} name
 * @param {string | Blob} content
 */
export function saveFile(name, content) {
    const address = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
    html("a", { href: address, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

/** @returns {unknown} What the host wrote into the page. */
export function pageData() {
    return JSON.parse(document.getElementById("data")?.textContent ?? "null");
}

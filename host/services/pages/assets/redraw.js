// Changes what is on the screen only where it differs from a new drawing. So the focus, a selection,
// a scrolled box and an open <details> all last while the data behind them change.

/**
 * Two nodes stand for the same thing if they have the same tag and `data-key`, or else class.
 * @param {Node} node
 */
function identityOf(node) {
    const key = node instanceof Element && (node.getAttribute("data-key") ?? node.classList[0]);
    return `${node.nodeName} ${key}`;
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function update(old, fresh) {
    if (!(old instanceof Element && fresh instanceof Element)) {
        if (old.nodeValue !== fresh.nodeValue) {
            old.nodeValue = fresh.nodeValue;
        }
        return;
    }
    for (const name of old.getAttributeNames()) {
        if (!fresh.hasAttribute(name) && name !== "open") {
            old.removeAttribute(name);
        }
    }
    for (const { name, value } of fresh.attributes) {
        if (old.getAttribute(name) !== value) {
            old.setAttribute(name, value);
        }
    }
    if (old instanceof HTMLElement && fresh instanceof HTMLElement) {
        old.onclick = fresh.onclick;
    }
    updateChildren(old, [...fresh.childNodes]);
}

/**
 * @param {Element} parent
 * @param {Node[]} fresh
 */
function updateChildren(parent, fresh) {
    /** @type {Map<string, ChildNode[]>} */
    const unused = new Map();
    for (const node of parent.childNodes) {
        const alike = unused.get(identityOf(node)) ?? [];
        alike.push(node);
        unused.set(identityOf(node), alike);
    }
    const wanted = fresh.map((node) => {
        const old = unused.get(identityOf(node))?.shift();
        if (old) {
            update(old, node);
        }
        return old ?? node;
    });
    [...unused.values()].flat().forEach((node) => node.remove());
    let next = parent.firstChild;
    for (const node of wanted) {
        if (node === next) {
            next = next.nextSibling;
        } else {
            parent.insertBefore(node, next);
        }
    }
}

/**
 * As `replaceChildren`. The children are newly made, and have no listeners but those of `button`.
 * @param {Element} parent
 * @param {...Child} children
 */
export function redraw(parent, ...children) {
    const focus = document.activeElement;
    updateChildren(
        parent,
        children.flatMap((child) => (!child ? [] : typeof child === "string" ? new Text(child) : child)),
    );
    // A node loses the focus when it is moved.
    if (focus instanceof HTMLElement && focus !== document.activeElement) {
        focus.focus({ preventScroll: true });
    }
}

// Firefox as the system has it. Playwright drives only its own build, so this uses Puppeteer, over
// WebDriver BiDi.
import { after } from "node:test";

import puppeteer from "puppeteer-core";

import { visit } from "./support.js";

/** Firefox asks the network for nothing by itself, and looks up no name. */
const offline = {
    "app.normandy.enabled": false,
    "app.update.disabledForTesting": true,
    "browser.region.network.url": "",
    "browser.safebrowsing.update.enabled": false,
    "datareporting.healthreport.uploadEnabled": false,
    "datareporting.policy.dataSubmissionEnabled": false,
    "datareporting.usage.uploadEnabled": false,
    "dom.push.connection.enabled": false,
    "extensions.systemAddon.update.enabled": false,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "network.dns.disabled": true,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": false,
};

const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX,
    defaultViewport: { width: 1280, height: 720 },
    extraPrefsFirefox: { ...offline, "intl.accept_languages": "en" },
    // Without it, a released Firefox ignores the server of remote settings that is named above.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    timeout: 120_000,
});

after(() => browser.close());

/** As `open` in support.js, but the page is Puppeteer's. */
export async function openInFirefox(test, where) {
    return visit(test, await browser.newPage(), where);
}

/** The texts of all that a selector finds. */
export function textsOf(page, selector) {
    return page.$$eval(selector, (all) => all.map((one) => one.textContent));
}

/** Waits until something that the selector finds has the text, and gives it. */
export function withText(page, selector, text) {
    const find = (query, wanted) =>
        [...globalThis.document.querySelectorAll(query)].find((one) => one.textContent.includes(wanted));
    return page.waitForFunction(find, { polling: 50 }, selector, text);
}

export async function clickOn(page, selector, text = "") {
    await (await withText(page, selector, text)).click();
}

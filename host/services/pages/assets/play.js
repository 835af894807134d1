// The page of `serve`: the form that begins a game, or the game that #game=3 names.
import { html, pageData } from "./dom.js";
import { languageSwitch } from "./language.js";
import { LiveView } from "./live_view.js";
import { followRoutes, navigate } from "./router.js";
import { callServer } from "./server.js";
import { Setup } from "./setup.js";

const title = html("h1", { tabindex: -1 }, "Dagor");
const setup = new Setup(/** @type {Lobby} */ (pageData()), (request) =>
    view.begin(request, (id) => navigate({ game: String(id) })),
);
const view = new LiveView({
    key: "game",
    call: callServer,
    onNewGame: () => navigate({}),
    onChange: (game, isBusy) => {
        title.textContent = game?.title ?? "Dagor";
        setup.element.hidden = game !== undefined;
        setup.element.inert = isBusy;
    },
    hasHints: true,
});
const { status, actions, problems, board } = view.parts;
document.body.append(
    html("header", {}, title, status, actions, languageSwitch()),
    html("main", {}, ...problems, setup.element, board),
);
followRoutes(() => void view.follow());

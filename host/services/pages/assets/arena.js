// The page of `arena`.
import { showView } from "./layout.js";

showView("Dagor", []);

// The front page fetches the app ahead, so that New game works even if the server has gone by then.

import { languageMenu, lettersMenu } from "../preferences.js";
import { byId, readJson, render } from "../screens/dom.js";
import { cacheApp } from "../sync/offline.js";
import "./page.js";

render(byId("preferences"), languageMenu(), lettersMenu());
cacheApp(readJson("release"));

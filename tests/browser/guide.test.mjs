// One process runs every part, so that the guide is built once.

import "./play.mjs";
import "./hints.mjs";
import "./explore.mjs";
import "./languages.mjs";
import "./quality.mjs";

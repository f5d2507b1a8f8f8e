// The solutions as parts, without the wait for their contracts. The compiler checks here that each fits its place.
import bm25 from "../exercises/solutions/bm25.ts";
import bootstrap from "../exercises/solutions/bootstrap.ts";
import decompose from "../exercises/solutions/decompose.ts";
import facts from "../exercises/solutions/facts.ts";
import fusion from "../exercises/solutions/fusion.ts";
import layout from "../exercises/solutions/layout.ts";
import merge from "../exercises/solutions/merge.ts";
import packer from "../exercises/solutions/pins.ts";
import store from "../exercises/solutions/store.ts";
import window from "../exercises/solutions/window.ts";
import type { Parts } from "./parts.ts";

export const solutions: Parts = { store, facts, decompose, bm25, fusion, merge, packer, layout, window, bootstrap };

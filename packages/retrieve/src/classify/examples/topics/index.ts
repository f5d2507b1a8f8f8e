// Invented and model-labelled. After a change, run scripts/weights/classifiers.ts.
import { devices } from "./devices.ts";
import { diet } from "./diet.ts";
import { family } from "./family.ts";
import { health } from "./health.ts";
import { home } from "./home.ts";
import { partner } from "./partner.ts";
import { pastimes } from "./pastimes.ts";
import { pets } from "./pets.ts";
import { transport } from "./transport.ts";
import { work } from "./work.ts";

/** For each side of a life: what people say of it, how they say that it has changed, and requests that depend on it. */
export const TOPICS = { home, work, diet, partner, health, family, transport, devices, pets, pastimes };

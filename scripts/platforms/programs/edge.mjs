import { packBoth } from "./light.mjs";

export default {
  async test() {
    console.log(await packBoth());
  },
};

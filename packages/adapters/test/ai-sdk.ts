import * as mocks from "ai/test";

/** Of the `ai` that was loaded. vitest.ai-7.config.ts swaps it. */
export const major = "MockLanguageModelV4" in mocks ? 7 : 6;

/** The SDK's mock of its own newest kind of model. */
export const MockModel = major === 7 ? mocks.MockLanguageModelV4 : mocks.MockLanguageModelV3;

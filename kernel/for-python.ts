// The entry of CPython's build, which also trains and observes.

export * from "./for-page";
export * from "./lab";

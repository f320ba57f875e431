// The entry of the page's two builds.

export { INBOX, OUTBOX } from "./mailbox";
export * from "./play";

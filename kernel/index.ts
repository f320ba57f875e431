export * from "./lab";
export { INBOX, OUTBOX } from "./mailbox";
export * from "./play";

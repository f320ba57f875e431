export { INBOX, OUTBOX } from "./mailbox";
export * from "./lab";
export * from "./play";

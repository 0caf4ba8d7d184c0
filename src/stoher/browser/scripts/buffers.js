// Python starts from some 50 MB that it needs only once. An idle worker might not collect them for an hour.

/** Empty them now, whoever still refers to them. @param {(ArrayBuffer | undefined)[]} buffers */
export function free(...buffers) {
  const { port1, port2 } = new MessageChannel();
  const given = buffers.filter((buffer) => buffer !== undefined);
  port2.close();
  port1.postMessage(given, given);
  port1.close();
}

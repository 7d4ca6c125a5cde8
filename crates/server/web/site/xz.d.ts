// `packaging/site` writes xz.js from the package xz-decompress.

export class XzReadableStream extends ReadableStream<Uint8Array> {
  constructor(packed: ReadableStream<Uint8Array>);
}

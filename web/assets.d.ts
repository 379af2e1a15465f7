// The files that esbuild puts into the script as bytes.
declare module "*.gz" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module "*.wav" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

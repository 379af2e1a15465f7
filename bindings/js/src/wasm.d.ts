// The build puts the module's bytes in place of this import.
declare module "matchsmith.wasm" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

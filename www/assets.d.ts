declare module '*.ftl' {
  const source: string;
  export default source;
}

declare module '*.wasm?gzip' {
  const base64: string;
  export default base64;
}

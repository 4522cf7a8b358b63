declare module 'virtual:payload' {
  export const base64: string;
  export const wasmLength: number;
}

export * from '../generated/core/leitai.js';

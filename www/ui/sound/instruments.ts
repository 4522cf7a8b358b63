// A few instruments, synthesised. Times are in seconds and pitches in hertz.

/** An instrument played once, `start` being a time on the clock of the output's context. */
export type Note = (output: AudioNode, start: number) => void;

const SILENT = 0.0001;

function envelope(output: AudioNode, start: number, level: number, attack: number, length: number): AudioNode {
  const node = output.context.createGain();
  node.gain.setValueAtTime(0, start);
  node.gain.linearRampToValueAtTime(level, start + attack);
  node.gain.exponentialRampToValueAtTime(SILENT, start + length);
  node.connect(output);
  return node;
}

function sweep(pitch: AudioParam, from: number, to: number, start: number, length: number): void {
  pitch.setValueAtTime(from, start);
  pitch.exponentialRampToValueAtTime(to, start + length);
}

/** A pure tone that slides from one pitch to another as it dies away. */
export function slide(from: number, to: number, length: number, level: number, attack = 0.004): Note {
  return (output, start) => {
    const oscillator = output.context.createOscillator();
    sweep(oscillator.frequency, from, to, start, length);
    oscillator.connect(envelope(output, start, level, attack, length));
    oscillator.start(start);
    oscillator.stop(start + length);
  };
}

/** Air: noise through a moving band. */
export function whoosh(from: number, to: number, length: number, level: number, attack = length / 3): Note {
  return (output, start) => {
    const { context } = output;
    const [noise, band] = [context.createBufferSource(), context.createBiquadFilter()];
    const buffer = context.createBuffer(1, Math.ceil(length * context.sampleRate), context.sampleRate);
    const samples = buffer.getChannelData(0);
    for (let i = 0; i < samples.length; i++) samples[i] = 2 * Math.random() - 1;
    noise.buffer = buffer;
    band.type = 'bandpass';
    sweep(band.frequency, from, to, start, length);
    noise.connect(band).connect(envelope(output, start, level, attack, length));
    noise.start(start);
  };
}

export function together(...notes: Note[]): Note {
  return (output, start) => {
    for (const note of notes) note(output, start);
  };
}

export function after(delay: number, note: Note): Note {
  return (output, start) => note(output, start + delay);
}

/** A struck thing rings at these multiples of its pitch, and the higher ones are softer and die sooner. */
function struck(pitch: number, partials: number[], length: number, level: number, bend = 1): Note {
  const ring = (multiple: number, i: number) =>
    slide(pitch * multiple, pitch * multiple * bend, length / (1 + i / 2), level / (1 + i) ** 1.4);
  return together(...partials.map(ring));
}

export const woodBlock = (pitch: number, level = 0.4): Note => struck(pitch, [1, 2.6], 0.1, level, 0.94);
export const drum = (pitch: number, level = 0.8): Note => struck(pitch, [1, 1.6, 2.3], 0.34, level, 0.45);
export const bell = (pitch: number): Note => struck(pitch, [1, 2.76, 5.4], 0.6, 0.25);
export const gong = (pitch: number): Note => struck(pitch, [1, 1.48, 2.05, 2.74, 3.43], 2, 0.4, 0.96);

/** The pentatonic scale on D, from 0 upwards and downwards. */
function pitchOf(degree: number): number {
  const octave = Math.floor(degree / 5);
  return 293.66 * 2 ** octave * ([1, 9 / 8, 5 / 4, 3 / 2, 5 / 3][degree - 5 * octave] ?? 1);
}

/** Degrees of the scale plucked one after another, as on a zither. */
export function plucked(gap: number, degrees: number[], level = 0.28): Note {
  return together(...degrees.map((degree, i) => after(i * gap, struck(pitchOf(degree), [1, 2, 3, 4], 0.7, level))));
}

// Makes Python bots ready for a ring.
import type { BotLimits } from '../../generated/lab/leitai.js';
import type { Entrant } from '../sandbox/bot.ts';
import { BareInterpreter, type PythonParts } from './BareInterpreter.ts';
import { PythonBot } from './PythonBot.ts';

/** An interpreter for each seat, made when it is first needed, and used by every bot that sits there. */
export class PythonSeats {
  private readonly interpreters: BareInterpreter[] = [];

  constructor(private readonly parts: PythonParts) {}

  entrant(text: string, limits: BotLimits): Entrant {
    return (seed, seat) => {
      this.interpreters[seat] ??= new BareInterpreter(this.parts);
      return new PythonBot(this.interpreters[seat], text, seed, limits);
    };
  }
}

// Answers a question in two runs: one finds the evaluations that it is about, and the other takes notes of them.
import { type Answer, type Inquiry, MOST_EVALUATIONS, type Question } from '../base/evaluation.ts';
import { TRACE_LINES, TRACE_MS } from '../base/limits.ts';
import type { Trace, TraceRequest } from '../base/trace.ts';
import type { WorkersRun } from '../sandbox/program.ts';
import { Evaluations, type Interest } from './Evaluations.ts';
import type { Process } from './Process.ts';
import type { Tracer } from './Tracer.ts';

/** Makes a traced run. `watchOver` is called before each start, as a deep recursion starts again. */
export type Traced = <Watch extends { shouldStop(): boolean }>(
  traceRequest: TraceRequest,
  watchOver: (process: Process, tracer: Tracer) => Watch,
) => { run: WorkersRun; trace: Omit<Trace, 'prints'>; watch: Watch };

/** A condition's outcome shows within so many entries of its end. */
const ENTRIES_TO_DECIDE = 50;

function listenTo({ terminal, folder }: Process, tracer: Tracer, interest: Interest, onPrint: (text: string) => void) {
  const [evaluations, decoder] = [new Evaluations(tracer, interest, () => folder.reads), new TextDecoder()];
  tracer.listener = evaluations;
  terminal.onPrint = (bytes) => onPrint(decoder.decode(bytes, { stream: true }));
  return evaluations;
}

function setterOf(
  tracer: Tracer,
  { writers }: Evaluations,
  question: Question & { about: 'variable' },
): number | undefined {
  const { depth, name, declared, path } = question;
  const frame = tracer.stack.frames[depth - 1];
  const variables = depth && !frame ? [] : tracer.stack.variablesIn(frame);
  const variable = variables.filter((each) => each.name === name && (declared ?? each.line) === each.line).at(-1);
  const part = variable && tracer.values.partOf(tracer.memory.object(variable, frame?.locals ?? []), path);
  return part && tracer.values.of(part) !== null ? writers.idOf(writers.lastTurn(part)) : undefined;
}

/** The ids that answer a question, and those of the calls whose arguments they show. */
function find({ request, question }: Inquiry, traced: Traced): { ids: number[]; callers: number[] } {
  const limit = question.about === 'variable' ? question.at + 1 : question.about === 'entries' ? question.to : Infinity;
  const { trace, watch } = traced({ request, limit: Math.min(limit, TRACE_LINES) }, (process, tracer) => {
    const found: number[] = [];
    /** By the id of a function's parameters. */
    const callers = new Map<number, number>();
    let printedLength = 0;
    const interest: Interest = {
      wanted: new Set(),
      onBegin({ id, statement, allowedBy }) {
        if (statement.described.kind === 'parameters' && allowedBy !== undefined) callers.set(id, allowedBy);
        if (question.about === 'evaluation' && id === question.id) found.push(id);
      },
      onEnd({ id }, at) {
        if (question.about === 'entries' && at >= question.from) found.push(id);
        if (found.length > 2 * MOST_EVALUATIONS) found.splice(0, MOST_EVALUATIONS);
      },
      onClose() {
        if (question.about !== 'variable' || tracer.count - 1 !== question.at) return;
        const id = setterOf(tracer, evaluations, question);
        if (id !== undefined) found.push(id);
      },
    };
    const evaluations = listenTo(process, tracer, interest, (text) => {
      const index = question.about === 'printed' ? question.index - printedLength : -1;
      if (index >= 0 && index < text.length && evaluations.running) found.push(evaluations.running.id);
      printedLength += text.length;
    });
    const isOver = () =>
      question.about === 'printed'
        ? printedLength > question.index
        : question.about === 'evaluation' && found.length > 0;
    return { found, callers, evaluations, shouldStop: isOver };
  });
  if (!trace.isCut) watch.evaluations.finish();
  const ids = watch.found.slice(-MOST_EVALUATIONS).sort((a, b) => a - b);
  return { ids, callers: ids.flatMap((id) => watch.callers.get(id) ?? []) };
}

export function answer(inquiry: Inquiry, traced: Traced): WorkersRun & { answer?: Answer } {
  const { ids, callers } = find(inquiry, traced);
  const { run, watch } = traced({ request: inquiry.request, limit: TRACE_LINES }, (process, tracer) => {
    const evaluations = listenTo(process, tracer, { wanted: new Set([...ids, ...callers]) }, (text) => {
      if (evaluations.running?.notes) evaluations.running.notes.printed += text;
    });
    let deadline = Infinity;
    // A call that never ends is cut, as it is in stepping.
    const shouldStop = () => {
      if (evaluations.count <= (ids.at(-1) ?? -2) + 1) return false;
      deadline = Math.min(deadline, performance.now() + TRACE_MS);
      const hasEnded = (id: number) => (evaluations.noted.get(id)?.at ?? Infinity) < tracer.count - ENTRIES_TO_DECIDE;
      return ids.every(hasEnded) || performance.now() > deadline || process.terminal.outputUsed > 0.5;
    };
    return { evaluations, shouldStop, statements: tracer.outline.syntax.statements.map(({ described }) => described) };
  });
  watch.evaluations.finish();
  const evaluations = ids.flatMap((id) => watch.evaluations.noted.get(id) ?? []);
  return { ...run, answer: { statements: watch.statements, evaluations } };
}

import { ASSIGNMENT_FORMAT, MARKS_FORMAT, parseSaved, type Saved } from '../../app/files/formats.ts';
import { type Dropped, readText } from '../../app/files/read.ts';
import type { Send } from '../../app/session/intents.ts';
import type { Page } from '../../app/session/page.ts';
import type { Problem } from '../../features/statement/problem.ts';
import { ARENA_ID } from '../../runners/base/source.ts';
import { homeworkView } from './Homework.tsx';
import { batchAt } from './state/kept.ts';
import { type HomeworkState, openHomework, printHomework, settled } from './state/state.ts';
import { type HomeworkIntent, updateHomework } from './state/update.ts';
import '../../features/statement/problem.css';
import '../../features/judging/coding.css';
import '../../features/judging/answerReport.css';
import '../../features/stepping/stepView.css';
import './homework.css';
import './class/class.css';
import './arena/arena.css';
import './paper.css';

function intentFor(saved: Saved | undefined): HomeworkIntent | undefined {
  return saved?.format === ASSIGNMENT_FORMAT || saved?.format === MARKS_FORMAT
    ? { type: 'openSaved', saved }
    : undefined;
}

/** Opens a saved assignment that came among the files, and gives the others. */
async function withoutOurs(files: Dropped[], send: Send<HomeworkIntent>): Promise<Dropped[]> {
  for (const saved of files.filter(({ path }) => /^[^/]*\.json$/i.test(path))) {
    const intent = intentFor(parseSaved(await readText(saved.file).catch(() => '')));
    const error = intent && send(intent);
    if (error) throw { ...error, file: saved.path };
    if (intent) return files.filter((file) => file !== saved);
  }
  return files;
}

async function receive(dropped: Dropped[], _: HomeworkState, send: Send<HomeworkIntent>): Promise<void> {
  const files = await withoutOurs(dropped, send);
  if (files.length) send({ type: 'drop', files });
}

export function homeworkPage(problems: Problem[]): Page<HomeworkState, HomeworkIntent> {
  return {
    open: (params, previous) => openHomework(params, problems, previous),
    print: (state) => printHomework(settled(state), problems),
    update: (state, intent) => updateHomework(settled(state), intent, problems),
    documentOf: (state) => `${state.id}/${batchAt(state).classId}`,
    intentFor,
    receive,
    View: homeworkView(problems),
  };
}

/** The same page, opening on the arena's latest assignment, or on a new one. Saved files are left to the other. */
export function tournamentPage(problems: Problem[]): Page<HomeworkState, HomeworkIntent> {
  const { intentFor: _, ...page } = homeworkPage(problems);
  return {
    ...page,
    testId: ARENA_ID,
    open: (params, previous) => page.open({ game: ARENA_ID, ...params }, previous),
    resume: (left) => (left.game === ARENA_ID ? left : {}),
  };
}

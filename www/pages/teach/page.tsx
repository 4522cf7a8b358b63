import { useLayoutEffect } from 'preact/hooks';
import type { Page, PageProps } from '../../app/session/page.ts';
import { documents } from '../../app/storage/documents.ts';
import { restoring } from '../../features/documents/backup.ts';
import { CLASSES } from '../../features/documents/kinds.ts';
import type { Game } from '../../features/game/game.ts';
import { allProblems } from '../../features/statement/problem.ts';
import { Bin } from './Bin.tsx';
import { ClassPage } from './ClassPage.tsx';
import { Desk } from './Desk.tsx';
import { NewAssignment } from './NewAssignment.tsx';
import { type DeskIntent, type DeskState, openDesk, printDesk, updateDesk } from './state.ts';
import './teach.css';

export function teachPage(games: Game[]): Page<DeskState, DeskIntent> {
  const problems = allProblems(games);

  function Shown(page: PageProps<DeskState, DeskIntent>) {
    const { classId = '', showsBin } = page.state;
    const [props, schoolClass] = [{ ...page, problems }, documents.get(CLASSES, classId)];
    if (showsBin) return <Bin {...props} />;
    return schoolClass ? <ClassPage {...props} classId={classId} schoolClass={schoolClass} /> : <Desk {...props} />;
  }

  function View(page: PageProps<DeskState, DeskIntent>) {
    const { classId, showsBin, starting } = page.state;
    useLayoutEffect(() => scrollTo(0, 0), [classId, showsBin]);
    return (
      <>
        <Shown {...page} />
        {starting && <NewAssignment {...page} problems={problems} files={starting} />}
      </>
    );
  }

  return {
    open: openDesk,
    print: printDesk,
    update: updateDesk,
    resume: () => ({}),
    documentOf: ({ classId = '', showsBin }) => (showsBin ? 'bin' : classId),
    intentForBackup: async (file) => ({ type: 'restore', edit: await restoring(file, games) }),
    receive: async (files, _, send) => void send({ type: 'start', files }),
    View,
  };
}

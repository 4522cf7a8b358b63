// The problem's harder version, on which Run now judges the program in the editor.
import { lookUp } from '../../ui/i18n/language.ts';
import { Prose } from '../../ui/Prose.tsx';
import { SubmissionResult } from './SubmissionResult.tsx';
import type { PanelProps } from './state.ts';
import { ChallengeHeading } from './WhatNext.tsx';

export function Harder(props: PanelProps) {
  const { problem, judgeClient } = props.state;
  return (
    <>
      <ChallengeHeading title={lookUp(`harder-${problem.id}`)} send={props.send} />
      <Prose text={lookUp(`harder-${problem.id}-task`)} />
      <SubmissionResult {...props} submission={judgeClient.ofHarder.value} isHarder />
    </>
  );
}

// Read, Play and Code are three views of one problem, so they keep to one set of rules.
import { isStudentsPackage } from '../../core/embedded.ts';
import type { Params } from '../links/params.ts';
import type { Route } from './page.ts';

/** In a students' package the teacher's rules hold everywhere but on the stage. */
export const takesOtherRules = ({ id, part }: Route): boolean => !isStudentsPackage || part?.of === id;

/** A level has rules of its own, which are not the problem's. */
export const isLevel = (params: Params | undefined): boolean => params?.level !== undefined;

/** The rules of the problem's page that was last on screen, if `route` is to take them. */
export function sharedRules(route: Route, routes: Route[], left: Map<string, { params: Params }>): string | undefined {
  if (!route.part || !takesOtherRules(route)) return undefined;
  const isSibling = (id: string) => routes.some((other) => other.id === id && other.part?.of === route.part?.of);
  const [, latest] = [...left].filter(([id, { params }]) => isSibling(id) && !isLevel(params)).at(-1) ?? [];
  return latest && (latest.params.rules ?? '');
}

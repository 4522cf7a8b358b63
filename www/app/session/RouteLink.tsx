import type { ComponentChildren } from 'preact';
import type { Motion } from '../../ui/playback/playback.ts';
import { toHash } from '../links/link.ts';
import type { Params } from '../links/params.ts';
import type { Send } from './intents.ts';
import { orNotice } from './notices.ts';

interface RouteLinkProps {
  route: string;
  /** Without parameters, the page opens where it was left. */
  params?: Params | undefined;
  /** For a link without parameters: the rules that the page will take, so that a copy of the link has them too. */
  rules?: string | undefined;
  motion?: Motion;
  current?: 'page' | 'true' | undefined;
  class?: string;
  send: Send;
  children: ComponentChildren;
}

/** A real link, so that it can be copied or opened in a new tab. */
export function RouteLink({ route, params, rules, motion, current, class: name, send, children }: RouteLinkProps) {
  const link = { route, params: params ?? { rules } };
  const onClick = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    orNotice(send, params ? { type: 'open', link, motion } : { type: 'visit', route });
  };
  return (
    <a href={toHash(link)} class={name} aria-current={current} onClick={onClick}>
      {children}
    </a>
  );
}

import type { Visibility } from '../../contract/projects';
import { excerptOf } from '../../contract/text';
import type { Post } from './posts';

/** Discord's limit on a message's content. */
const LONGEST_MESSAGE = 2000;
const LONGEST_NAME = 170;

/** Styles, spoilers, links, mentions and emoji. Lists and quotes need the start of a line. */
const MARKUP = /[\\*_~`|<>[\]()#:@/]/g;

export interface WaitingPost extends Post {
  id: number;
  omits_names?: boolean;
}

export interface PostingProject {
  name: string;
  visibility: Visibility;
}

export interface DiscordMessage {
  content: string;
  postIds: number[];
  /** It holds words that people chose, to which a filter at Discord may object. */
  hasNames: boolean;
}

const literal = (text: string): string => excerptOf(text, LONGEST_NAME).replace(MARKUP, '\\$&');

/** A private project gives away no names: its link opens only for its own people. */
const showsNames = (post: WaitingPost, project: PostingProject): boolean =>
  project.visibility === 'PUBLIC' && !post.omits_names;

function paragraphOf(post: WaitingPost, project: PostingProject, publicUrl: string): string {
  const { headline, title, path } = post;
  const names = showsNames(post, project) ? [project.name, title] : [];
  const parts = [`**${headline}**`, ...names.filter((name) => name !== null).map(literal)];
  return `${parts.join(' · ')}\n<${publicUrl}${path}>`;
}

/** Holds as many of the first posts as fit, so that a backlog takes few requests. */
export function messageOf(
  posts: WaitingPost[],
  project: PostingProject,
  publicUrl: string,
): DiscordMessage {
  const message: DiscordMessage = { content: '', postIds: [], hasNames: false };
  for (const post of posts) {
    const content = `${message.content}\n${paragraphOf(post, project, publicUrl)}`.trimStart();
    if (content.length > LONGEST_MESSAGE && message.content) break;
    message.content = content;
    message.postIds.push(post.id);
    message.hasNames ||= showsNames(post, project);
  }
  return message;
}

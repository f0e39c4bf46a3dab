import { Plus } from 'lucide-react';
import { v4 as uuid } from 'uuid';
import { t } from '@contract/message-text';
import { isStaff } from '@contract/people';
import { isSameName } from '@contract/text';
import { useLiveCache, useLive } from '@/lib/live/hooks';
import { useStudio } from '@/lib/studio';
import type { Option } from '@/ui/Option';
import { type Tag, tagsQuery } from './queries';

const NEW = 'new:';

export interface TagChoices {
  tags: Tag[];
  /** Offers to make a tag of the typed name. */
  optionFor: (typed: string) => Option | undefined;
  /** Makes the tag if the value is such an offer. */
  idOf: (value: string) => Promise<string>;
}

/** Without a project, a new tag is studio-wide. */
export function useTagChoices(projectId?: string): TagChoices {
  const cache = useLiveCache();
  const { me } = useStudio();
  const tags = useLive(tagsQuery(projectId)).data?.data ?? [];
  const named = (name: string, among: Tag[]): Tag | undefined =>
    among.find((tag) => isSameName(tag.name, name) && (projectId ?? !tag.project_id));

  return {
    tags,
    optionFor: (name) => {
      if (!name || named(name, tags) || !(projectId ?? isStaff(me))) return undefined;
      const label = projectId
        ? t('Create the tag "{name}"', { name })
        : t('Create the studio-wide tag "{name}"', { name });
      return { value: NEW + name, label, icon: <Plus aria-hidden /> };
    },
    idOf: async (value) => {
      if (!value.startsWith(NEW)) return value;
      const body = { name: value.slice(NEW.length), project_id: projectId };
      const tag = await cache.api
        .post('/v1/tags', { body, key: uuid() })
        .catch(async (error: unknown) => {
          // A colleague has just made it.
          const theirs = named(body.name, await cache.api.get('/v1/tags', { query: body }));
          if (!theirs) throw error;
          return theirs;
        });
      await cache.readAgain('tag');
      return tag.id;
    },
  };
}

/** Adds the tag to all of them, or takes it off if all have it. */
export function tagIdsAfterToggle(
  records: { tag_ids: string[] }[],
  id: string,
): (record: { tag_ids: string[] }) => string[] {
  const isOnAll = records.every(({ tag_ids }) => tag_ids.includes(id));
  return ({ tag_ids }) =>
    [...tag_ids.filter((each) => each !== id), ...(isOnAll ? [] : [id])].sort();
}

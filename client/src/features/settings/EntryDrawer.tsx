import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '@contract/message-text';
import { isAdmin } from '@contract/people';
import type { Api } from '@/lib/api/client';
import { type Form, useForm } from '@/lib/forms/use-form';
import { useApi } from '@/lib/live/hooks';
import { CREATE } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { toast } from '@/lib/toasts';
import { IconButton } from '@/ui/Button';
import { confirmDeletion } from '@/ui/Confirmation';
import { ConflictDialog, type FieldViews } from '@/ui/ConflictDialog';
import { Drawer } from '@/ui/Drawer';
import { NameField } from '@/ui/fields/TextField';
import { CATALOGUE_WORDS, type CatalogueKind } from './catalogue-words';
import type { EntryProps } from './CataloguePage';

type Answer = Promise<{ name: string }>;

interface EntryFormOptions<Values> extends EntryProps<Values & { id: string }> {
  kind: CatalogueKind;
  blank: Values;
  create: (api: Api, request: { body: Values; key: string }) => Answer;
  update: (api: Api, request: { id: string; body: Partial<Values> }) => Answer;
}

export function useEntryForm<Values extends { name: string }>({
  entry,
  kind,
  blank,
  create,
  update,
  onClose,
}: EntryFormOptions<Values>): Form<Values> {
  const api = useApi();
  return useForm<Values>({
    record: entry ?? blank,
    draftKey: `${kind}:${entry?.id ?? CREATE}`,
    validate: ({ name }) => ({ name: !name.trim() && t('Name is required') }),
    submit: async ({ values, changes, expected, idempotencyKey }) => {
      const { name } = await (entry
        ? update(api, { id: entry.id, body: { ...changes, expected } })
        : create(api, { body: values, key: idempotencyKey }));
      toast(
        entry ? t('{name} has been updated.', { name }) : t('{name} has been created.', { name }),
      );
      onClose();
    },
  });
}

interface EntryDrawerProps<Values> extends EntryProps<{ name: string }> {
  kind: CatalogueKind;
  form: Form<Values>;
  views: FieldViews<Values>;
  /** Absent if it cannot be deleted. */
  remove?: (api: Api) => Promise<unknown>;
  children: ReactNode;
}

/** Deleting is not optimistic: the server refuses an entry that is in use, and says why. */
export function EntryDrawer<Values extends { name: string }>(
  props: EntryDrawerProps<Values>,
): ReactNode {
  const { entry, kind, form, views, remove, onClose, children } = props;
  const words = CATALOGUE_WORDS[kind];
  const api = useApi();
  const canRename = isAdmin(useStudio().me);

  const confirmAndRemove = async (): Promise<void> => {
    if (!entry || !remove) return;
    const { name } = entry;
    const warning = t('The system will no longer contain {name}.', { name });
    if (!(await confirmDeletion(words.noun, warning))) return;
    await remove(api);
    form.discard();
    toast(t('{name} has been deleted.', { name }));
    onClose();
  };

  return (
    <Drawer
      label={entry?.name ?? words.create}
      createLabel={entry ? undefined : t('Create')}
      isNarrow
      form={form}
      onClose={onClose}
      actions={
        remove && <IconButton icon={Trash2} label={words.remove} action={confirmAndRemove} />
      }
    >
      {canRename && <NameField data-autofocus={!entry || undefined} {...form.field('name')} />}
      {children}
      <ConflictDialog form={form} views={{ name: [t('Name')], ...views }} />
    </Drawer>
  );
}

import { LIMITS } from '@contract/limits';
import { suggestSlug, TRIBE_TIER_LABELS, TRIBE_TIERS } from '@contract/people';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { t, textOf } from '@contract/message-text';
import type { Tribe } from '@/lib/api/types';
import { paths } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { Chip } from '@/ui/Chip';
import { FieldGrid } from '@/ui/fields/Field';
import { SelectField } from '@/ui/fields/SelectField';
import { TextField } from '@/ui/fields/TextField';
import { labelled } from '@/ui/Picker';
import type { TableColumn } from '@/ui/table-parts';
import { CataloguePage, type EntryProps } from './CataloguePage';
import { EntryDrawer, useEntryForm } from './EntryDrawer';

const COLUMNS: TableColumn<Tribe>[] = [
  {
    header: t('Slug'),
    isWideOnly: true,
    cell: ({ slug }) => <span className="muted">{slug}</span>,
  },
  {
    header: t('Tier'),
    width: 90,
    cell: ({ tier }) => <Chip>{textOf(TRIBE_TIER_LABELS[tier])}</Chip>,
  },
  {
    header: t('Projects'),
    width: 120,
    isWideOnly: true,
    cell: ({ slug }) => (
      <Link href={paths.tribe(slug)} className="text-link">
        {t({ context: 'verb', template: 'Open' })}
      </Link>
    ),
  },
];

function TribeDrawer(props: EntryProps<Tribe>): ReactNode {
  const { entry } = props;
  const form = useEntryForm<Omit<Tribe, 'id'>>({
    ...props,
    kind: 'tribe',
    blank: { name: '', slug: '', tier: '10OTHER' },
    create: (api, { body, key }) =>
      api.post('/v1/tribes', { body: { ...body, slug: body.slug || undefined }, key }),
    update: (api, request) => api.put('/v1/tribes/{id}', request),
  });

  return (
    <EntryDrawer
      {...props}
      kind="tribe"
      form={form}
      views={{
        slug: [t('Slug')],
        tier: [t('Tier'), (tier) => textOf(TRIBE_TIER_LABELS[tier])],
      }}
      remove={entry && ((api) => api.delete('/v1/tribes/{id}', { id: entry.id }))}
    >
      <FieldGrid>
        <TextField
          label={t('Slug')}
          hint={t('Its name in links')}
          placeholder={suggestSlug(form.values.name)}
          autoComplete="off"
          maxLength={LIMITS.code}
          {...form.field('slug')}
        />
        <SelectField
          label={t('Tier')}
          hint={t('Orders the menu')}
          options={labelled(TRIBE_TIERS, TRIBE_TIER_LABELS)}
          {...form.field('tier')}
        />
      </FieldGrid>
    </EntryDrawer>
  );
}

export default function TribesPage({ openId }: { openId?: string }): ReactNode {
  const entries = { data: useStudio().tribes, error: null, retry: () => undefined };
  return (
    <CataloguePage
      title={t('Tribes')}
      kind="tribe"
      path={paths.tribes}
      openId={openId}
      entries={entries}
      columns={COLUMNS}
      EntryDrawer={TribeDrawer}
    />
  );
}

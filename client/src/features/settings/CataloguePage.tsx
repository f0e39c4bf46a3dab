import { isAdmin } from '@contract/people';
import { hasWords } from '@contract/word-matching';
import { SearchX } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import { Link } from 'wouter';
import { t } from '@contract/message-text';
import type { Loadable } from '@/lib/live/hooks';
import { CREATE } from '@/lib/paths';
import { useStudio } from '@/lib/studio';
import { useUrlState } from '@/lib/url-state';
import { NewButton } from '@/ui/Button';
import { FindBox } from '@/ui/fields/FindBox';
import { PageBody, PageHeader, Toolbar } from '@/ui/Page';
import { EmptyState, Loaded } from '@/ui/States';
import { Table } from '@/ui/Table';
import type { TableColumn } from '@/ui/table-parts';
import { CATALOGUE_WORDS, type CatalogueKind } from './catalogue-words';

const PAGE_SIZE = 20;

export interface EntryProps<Item> {
  /** Absent for a new one. */
  entry?: Item;
  onClose: () => void;
}

interface CataloguePageProps<Item> {
  title: string;
  kind: CatalogueKind;
  path: string;
  openId?: string;
  entries: Loadable<Item[]>;
  /** Those after the name. */
  columns: TableColumn<Item>[];
  EntryDrawer: ComponentType<EntryProps<Item>>;
}

/** A short list of named things, each with a drawer: job roles, teams or tribes. */
export function CataloguePage<Item extends { id: string; name: string }>(
  props: CataloguePageProps<Item>,
): ReactNode {
  const { title, kind, path, openId, entries, columns, EntryDrawer } = props;
  const words = CATALOGUE_WORDS[kind];
  const canAdd = isAdmin(useStudio().me);
  const url = useUrlState();
  const search = url.text('q');
  const open = entries.data?.find(({ id }) => id === openId);
  const pathOf = (id: string): string => `${path}/${id}`;
  const close = (): void => url.go(path, { replace: true });

  const nameColumn: TableColumn<Item> = {
    header: t('Name'),
    sortField: 'name',
    cell: ({ id, name }) => (
      <Link href={url.keeping(pathOf(id))} className="title-cell-name">
        {name}
      </Link>
    ),
  };
  const addButton = canAdd && (
    <NewButton onClick={() => url.go(pathOf(CREATE))}>{words.create}</NewButton>
  );
  const tableOf = (all: Item[]): ReactNode => {
    const found = all.filter(({ name }) => hasWords(name, search ?? ''));
    if (found.length === 0)
      return <EmptyState icon={SearchX} title={search ? words.noMatch : words.empty} />;
    return (
      <Table
        label={title}
        page={{ data: found }}
        pageSize={PAGE_SIZE}
        columns={[nameColumn, ...columns]}
        onRowClick={({ id }) => url.go(pathOf(id))}
      />
    );
  };

  return (
    <>
      <PageHeader title={title} />
      <Toolbar actions={addButton}>
        <FindBox />
      </Toolbar>
      <PageBody>
        <Loaded from={entries}>{tableOf}</Loaded>
      </PageBody>
      {(open ?? (canAdd && openId === CREATE)) && (
        <EntryDrawer key={openId} entry={open} onClose={close} />
      )}
    </>
  );
}

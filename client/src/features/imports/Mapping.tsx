import { type ReactNode, useState } from 'react';
import { BUG_SEVERITIES, BUG_SEVERITY_LABELS } from '@contract/bugs';
import {
  DATE_ORDERS,
  IMPORT_FIELDS,
  IMPORT_HEADERS,
  IMPORT_TYPES,
  type ImportChoices,
  type ImportField,
} from '@contract/imports';
import { t } from '@contract/message-text';
import { TASK_LABEL_NAMES, TASK_STATUSES } from '@contract/tasks';
import { compareNames } from '@contract/text';
import type { Schemas } from '@/lib/api/types';
import { Button } from '@/ui/Button';
import { FieldGrid } from '@/ui/fields/Field';
import { SelectField } from '@/ui/fields/SelectField';
import type { Option } from '@/ui/Option';
import { labelled } from '@/ui/Picker';
import { PRIORITY_OPTIONS } from '@/ui/Priority';
import { statusOptions } from '@/ui/Status';
import { personOptions } from '../members/person-options';
import { useProject } from '../projects/project-context';
import './Mapping.css';

export interface Choosing {
  choices: ImportChoices;
  onChoose: (more: ImportChoices) => void;
}

const FIELD_OPTIONS = labelled(IMPORT_FIELDS, IMPORT_HEADERS);
const TYPE_OPTIONS = labelled(IMPORT_TYPES, TASK_LABEL_NAMES);
const DATE_OPTIONS = labelled(DATE_ORDERS, {
  DAY_FIRST: t('Day first'),
  MONTH_FIRST: t('Month first'),
});

/** Shows a choice at once, before its preview has loaded. */
const shown = <Target,>(
  chosen: Record<string, Target | null> = {},
  source: string,
  target: Target | null,
): Target | null => (Object.hasOwn(chosen, source) ? (chosen[source] ?? null) : target);

/** Jira's export has hundreds of columns that nobody wants. */
const MOST_UNREAD_SHOWN = 4;

interface ColumnChoicesProps extends Choosing {
  columns: Schemas['MappedColumn'][];
  isFixed: boolean;
}

export function ColumnChoices(props: ColumnChoicesProps): ReactNode {
  const { columns, isFixed, choices, onChoose } = props;
  const [showsAll, setShowsAll] = useState(false);
  const chosen = choices.columns ?? {};
  const unread = columns.filter(({ source, target }) => !target && !(source in chosen));
  const isFolded = !showsAll && unread.length > MOST_UNREAD_SHOWN && unread.length < columns.length;

  const choose = (source: string, target: ImportField | null): void => {
    const others = Object.entries(chosen).filter(([, field]) => !field || field !== target);
    onChoose({ columns: { ...Object.fromEntries(others), [source]: target } });
  };
  return (
    <>
      <FieldGrid title={t('Columns')}>
        {columns
          .filter((column) => !(isFolded && unread.includes(column)))
          .map(({ source, target }) => (
            <SelectField
              key={source}
              label={source}
              options={FIELD_OPTIONS}
              value={shown(chosen, source, target)}
              placeholder={t('Not imported')}
              disabled={isFixed}
              onChange={(field) => choose(source, field)}
              onClear={() => choose(source, null)}
            />
          ))}
      </FieldGrid>
      {isFolded && (
        <Button variant="ghost" onClick={() => setShowsAll(true)}>
          {t('Show {count} columns that are not imported', { count: unread.length })}
        </Button>
      )}
    </>
  );
}

type ValueKind = 'types' | 'statuses' | 'people' | 'priorities' | 'severities';

interface ValuesProps extends Choosing {
  kind: ValueKind;
  title: string;
  options: Option[];
  mapping: Schemas['WorkMapping'];
}

function Values({ kind, title, options, mapping, choices, onChoose }: ValuesProps): ReactNode {
  if (mapping[kind].length === 0) return null;
  const choose = (source: string, target: string | null): void =>
    onChoose({ [kind]: { ...choices[kind], [source]: target } });
  return (
    <FieldGrid title={title}>
      {mapping[kind]
        .toSorted((a, b) => compareNames(a.source, b.source))
        .map(({ source, target, is_known, rows }) => (
          <SelectField
            key={source}
            label={source}
            options={options}
            value={shown<string>(choices[kind], source, target)}
            placeholder={kind === 'people' && is_known ? t('Nobody') : t('Choose')}
            hint={
              <span data-unknown={!is_known}>
                {is_known
                  ? t('{rows, plural, one {# row} other {# rows}}', { rows })
                  : t('{rows, plural, one {# row} other {# rows}}, not recognised', { rows })}
              </span>
            }
            onChange={(picked) => choose(source, picked)}
            onClear={kind === 'people' ? () => choose(source, null) : undefined}
          />
        ))}
    </FieldGrid>
  );
}

export function ValueChoices(props: Choosing & Pick<ValuesProps, 'mapping'>): ReactNode {
  const { mapping, choices, onChoose } = props;
  const { ambiguous_date, date_order, default_type } = mapping;
  // Stays visible if an order was chosen for an earlier file, since that still applies.
  const asksOrder = !!(ambiguous_date ?? choices.date_order);
  const { contributors } = useProject();
  return (
    <>
      {(asksOrder || default_type) && (
        <FieldGrid title={t('Reading')}>
          {asksOrder && (
            <SelectField
              label={t('Order of dates')}
              hint={ambiguous_date ? t('As in {date}', { date: ambiguous_date }) : undefined}
              options={DATE_OPTIONS}
              value={choices.date_order ?? date_order}
              placeholder={t('Choose')}
              onChange={(order) => onChoose({ date_order: order })}
            />
          )}
          {default_type && (
            <SelectField
              label={t('Rows with no type')}
              options={TYPE_OPTIONS}
              value={choices.default_type ?? default_type}
              onChange={(type) => onChoose({ default_type: type })}
            />
          )}
        </FieldGrid>
      )}
      <Values
        {...props}
        kind="statuses"
        title={t('Statuses')}
        options={statusOptions(TASK_STATUSES)}
      />
      <Values {...props} kind="people" title={t('People')} options={personOptions(contributors)} />
      <Values {...props} kind="types" title={t('Types')} options={TYPE_OPTIONS} />
      <Values {...props} kind="priorities" title={t('Priorities')} options={PRIORITY_OPTIONS} />
      <Values
        {...props}
        kind="severities"
        title={t('Severities')}
        options={labelled(BUG_SEVERITIES, BUG_SEVERITY_LABELS)}
      />
    </>
  );
}

import { LIMITS } from '@contract/limits';
import { startsWords } from '@contract/word-matching';
import { Command as Menu } from 'cmdk';
import { Link2, Search } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { t } from '@contract/message-text';
import { messageOf } from '@/lib/api/client';
import type { Command } from '@/lib/commands';
import { isPlainEnter } from '@/lib/dom/keyboard';
import { excessOf } from '@/lib/forms/too-long';
import { useLive } from '@/lib/live/hooks';
import { keysOf } from '@/lib/shortcuts';
import { useDebounced } from '@/lib/use-debounced';
import { Button } from '@/ui/Button';
import { Keys } from '@/ui/Keys';
import { Overlay } from '@/ui/Overlay';
import { useOpenRecord } from '@/ui/use-open-record';
import { HitRow } from './HitRow';
import { searchQuery, type Hit } from './queries';
import '@/ui/Floating.css';
import '@/ui/Modal.css';
import './Palette.css';
import { numberIn } from '@contract/search';
import { ownLinkIn } from '@/lib/own-link';

const PAUSE_MS = 120;
/** While something is typed, commands leave room for hits. */
const MOST_COMMANDS_FOUND = 6;
/** Any other group is about the cards that are selected or in focus, and comes first. */
const GROUP_ORDER = [
  t('Board'),
  t('Create'),
  t('Project'),
  t('Notifications'),
  t('Go to'),
  t('Account'),
];

interface Row {
  value: string;
  group: string;
  content: ReactNode;
  run: () => void;
}

function rowsOf(commands: Command[], typed: string): Row[] {
  const rows = commands.flatMap(({ entry, shortcut, run }): Row[] => {
    if (!entry || !startsWords(`${entry.label} ${entry.keywords ?? ''}`, typed)) return [];
    const { icon: Icon, label, group } = entry;
    const content = (
      <>
        <Icon className="muted" aria-hidden />
        <span className="hit grow">
          <span className="truncate">{label}</span>
        </span>
        <span className="wide-only">{shortcut && <Keys of={keysOf(shortcut)[0]} />}</span>
      </>
    );
    return [{ value: `${group} ${label}`, group, content, run }];
  });
  rows.sort((a, b) => GROUP_ORDER.indexOf(a.group) - GROUP_ORDER.indexOf(b.group));
  return typed ? rows.slice(0, MOST_COMMANDS_FOUND) : rows;
}

/** A bare number means the project on screen before any other. */
function ownNumberFirst(hits: Hit[], typed: string): Hit[] {
  const isOwn = ({ project, prefix_code }: Hit): number =>
    Number(
      !!project &&
        location.pathname.includes(project.id) &&
        !!prefix_code?.endsWith(`-${numberIn(typed)}`),
    );
  return hits.toSorted((a, b) => isOwn(b) - isOwn(a));
}

interface PaletteProps {
  commands: Command[];
  onClose: () => void;
}

/** One field for the commands that the screen offers, and for searching all that one may see. */
export default function Palette({ commands, onClose }: PaletteProps): ReactNode {
  const openHit = useOpenRecord();
  const [text, setText] = useState('');
  const [chosenValue, setChosenValue] = useState('');
  const [opensFirstHit, setOpensFirstHit] = useState(false);
  const link = ownLinkIn(text.trim());
  const typed = link ? (link.code ?? '') : text.trim();
  const excess = excessOf(typed, LIMITS.searchText);
  const found = useLive(searchQuery(useDebounced(excess ? '' : typed, PAUSE_MS)), {
    keepsPrevious: true,
  });
  const isAnswered = found.data?.q === typed;

  const hits = ownNumberFirst(typed && !excess ? (found.data?.data ?? []) : [], typed).map(
    (hit): Row => ({
      value: hit.id,
      group: t('Results'),
      content: <HitRow hit={hit} typed={typed} />,
      run: () => openHit(hit.url),
    }),
  );
  const opening = link &&
    !link.code && {
      entry: { label: t('Open this link'), icon: Link2, group: t('Go to') },
      run: () => openHit(link.address),
    };
  const rows = [...rowsOf(opening ? [opening] : commands, typed), ...hits];
  const chosen = rows.find(({ value }) => value === chosenValue) ?? rows[0];

  const run = (row: Row): void => {
    onClose();
    row.run();
  };

  // Enter pressed before the results arrive opens their first hit, not a stale one.
  const waitForAnswer = (event: KeyboardEvent): void => {
    if (!isPlainEnter(event) || isAnswered || (chosen && chosen !== hits[0])) return;
    event.preventDefault();
    setOpensFirstHit(true);
  };
  const openFirstHit = useEffectEvent(() => hits[0] && run(hits[0]));
  useEffect(() => {
    if (opensFirstHit && isAnswered) openFirstHit();
  }, [opensFirstHit, isAnswered]);

  const type = (next: string): void => {
    setText(next);
    setChosenValue('');
    setOpensFirstHit(false);
  };

  const status = (): ReactNode => {
    if (!typed) return null;
    if (excess) return excess;
    if (found.error) return t('The search failed. {reason}', { reason: messageOf(found.error) });
    if (!isAnswered) return rows.length === 0 && t('Searching…');
    if (rows.length === 0) return t('Nothing matches “{typed}”', { typed });
    return (found.data?.total ?? 0) > hits.length && t('There is more. Add a word to narrow it.');
  };

  return (
    <Overlay label={t('Search and commands')} className="modal palette" onDismiss={onClose}>
      <Menu
        label={t('Search, or type a command')}
        shouldFilter={false}
        vimBindings={false}
        loop
        value={chosen?.value ?? ''}
        onValueChange={setChosenValue}
        onKeyDown={waitForAnswer}
      >
        <div className="palette-field row">
          <Search className="muted" aria-hidden />
          <Menu.Input
            data-autofocus
            placeholder={t('Search, or type a command')}
            aria-invalid={!!excess}
            value={text}
            onValueChange={type}
          />
          <Button variant="ghost" className="narrow-only" onClick={onClose}>
            {t('Close')}
          </Button>
        </div>
        <Menu.List label={t('Commands and results')} hidden={rows.length === 0}>
          {[...new Set(rows.map(({ group }) => group))].map((group) => (
            <Menu.Group key={group} heading={<div className="floating-heading">{group}</div>}>
              {rows
                .filter((row) => row.group === group)
                .map((row) => (
                  <Menu.Item
                    key={row.value}
                    value={row.value}
                    className="floating-item"
                    onSelect={() => run(row)}
                  >
                    {row.content}
                  </Menu.Item>
                ))}
            </Menu.Group>
          ))}
        </Menu.List>
      </Menu>
      <p className="palette-status muted" role="status">
        {status()}
      </p>
    </Overlay>
  );
}

import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { Command } from '@/lib/commands';
import { keysOf, keysPressedIn } from '@/lib/shortcuts';
import { cardAround } from '@/ui/card-focus';
import { PointMenu, MenuHeading, MenuItem } from '@/ui/Menu';

/** The right-click menu of every card on the page. With Shift, or where a card has no command, the browser shows its own. */
export default function CardMenu({
  commandsFor,
}: {
  commandsFor: (cardId: string) => Command[];
}): ReactNode {
  const [opened, setOpened] = useState<{ id: string; x: number; y: number }>();
  const open = useEffectEvent((event: MouseEvent) => {
    const id = cardAround(event.target)?.dataset.cardId;
    // A long press with a finger starts a drag.
    const isTouch = (event as PointerEvent).pointerType === 'touch';
    if (!id || event.shiftKey || isTouch || commandsFor(id).length === 0) return;
    event.preventDefault();
    setOpened({ id, x: event.clientX, y: event.clientY });
  });
  useEffect(() => {
    const listener = (event: MouseEvent): void => open(event);
    document.addEventListener('contextmenu', listener);
    return () => document.removeEventListener('contextmenu', listener);
  }, []);

  const commands = opened ? commandsFor(opened.id) : [];
  const subject = commands[0]?.entry?.group;
  if (!opened || !subject) return null;
  const runKey = (event: KeyboardEvent): void => {
    const keys = keysPressedIn(event);
    const command = commands.find(
      ({ shortcut }) => shortcut && keys && keysOf(shortcut).includes(keys),
    );
    if (!command) return;
    event.preventDefault();
    setOpened(undefined);
    command.run();
  };
  return (
    <PointMenu
      onKey={runKey}
      key={`${opened.x} ${opened.y}`}
      label={subject}
      at={opened}
      onClose={() => setOpened(undefined)}
    >
      <MenuHeading>{subject}</MenuHeading>
      {commands.map(
        ({ entry, shortcut, run }) =>
          entry && (
            <MenuItem
              key={entry.label}
              icon={entry.icon}
              keys={shortcut && keysOf(shortcut)[0]}
              isDanger={shortcut === 'remove'}
              onSelect={run}
            >
              {entry.label}
            </MenuItem>
          ),
      )}
    </PointMenu>
  );
}

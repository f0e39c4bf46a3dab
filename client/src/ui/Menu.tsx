import * as Dropdown from '@radix-ui/react-dropdown-menu';
import { Check, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import './Floating.css';

export function Menu({
  trigger,
  children,
  align = 'end',
}: {
  trigger: ReactNode;
  align?: 'start' | 'end';
  children: ReactNode;
}): ReactNode {
  return (
    <Dropdown.Root modal={false}>
      <Dropdown.Trigger asChild>{trigger}</Dropdown.Trigger>
      <Dropdown.Portal>
        <Dropdown.Content className="floating" align={align} sideOffset={4} collisionPadding={8}>
          {children}
        </Dropdown.Content>
      </Dropdown.Portal>
    </Dropdown.Root>
  );
}

interface PointMenuProps {
  label: string;
  at: { x: number; y: number };
  onKey: (event: KeyboardEvent) => void;
  onClose: () => void;
  children: ReactNode;
}

/** A menu that is open from the start, where someone has right-clicked. */
export function PointMenu({ label, at, onKey, onClose, children }: PointMenuProps): ReactNode {
  return (
    <Dropdown.Root open modal={false} onOpenChange={onClose}>
      <Dropdown.Trigger asChild>
        <span aria-hidden style={{ position: 'fixed', left: at.x, top: at.y }} />
      </Dropdown.Trigger>
      <Dropdown.Portal>
        <Dropdown.Content
          className="floating"
          align="start"
          side="right"
          collisionPadding={8}
          aria-label={label}
          aria-labelledby={undefined}
          onKeyDown={({ nativeEvent }) => onKey(nativeEvent)}
          onCloseAutoFocus={(event) => event.preventDefault()}
        >
          {children}
        </Dropdown.Content>
      </Dropdown.Portal>
    </Dropdown.Root>
  );
}

interface MenuItemProps {
  icon: LucideIcon;
  isDanger?: boolean;
  /** Its shortcut. */
  keys?: string;
  onSelect: () => void;
  children: ReactNode;
}

export function MenuItem({
  icon: Icon,
  isDanger,
  keys,
  onSelect,
  children,
}: MenuItemProps): ReactNode {
  return (
    <Dropdown.Item
      className="floating-item"
      data-tone={isDanger ? 'danger' : undefined}
      onSelect={onSelect}
    >
      <Icon aria-hidden />
      {children}
      {keys && (
        <kbd className="push-right" aria-hidden>
          {keys}
        </kbd>
      )}
    </Dropdown.Item>
  );
}

interface MenuChoicesProps<Value> {
  label: string;
  choices: { value: Value; label: string; icon: LucideIcon }[];
  value: Value;
  onChange: (value: Value) => void;
}

export function MenuChoices<Value extends string>({
  label,
  choices,
  value,
  onChange,
}: MenuChoicesProps<Value>): ReactNode {
  return (
    <Dropdown.RadioGroup
      aria-label={label}
      value={value}
      onValueChange={(next) => onChange(next as Value)}
    >
      {choices.map(({ icon: Icon, ...choice }) => (
        <Dropdown.RadioItem key={choice.value} value={choice.value} className="floating-item">
          <Icon aria-hidden />
          {choice.label}
          <Dropdown.ItemIndicator asChild>
            <Check className="push-right" aria-hidden />
          </Dropdown.ItemIndicator>
        </Dropdown.RadioItem>
      ))}
    </Dropdown.RadioGroup>
  );
}

export function MenuHeading({ children }: { children: ReactNode }): ReactNode {
  return <Dropdown.Label className="floating-heading truncate">{children}</Dropdown.Label>;
}

export function MenuSeparator(): ReactNode {
  return <Dropdown.Separator className="floating-separator" />;
}

import { LIMITS } from '@contract/limits';
import { Search } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { excessOf } from '@/lib/forms/too-long';
import { TextInput } from './TextField';
import './Field.css';

const PAUSE_MS = 300;

interface SearchBoxProps {
  label: string;
  value: string | undefined;
  /** Called once typing pauses; with null for an empty box. */
  onChange: (value: string | null) => void;
}

export function SearchBox({ label, value = '', onChange }: SearchBoxProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const report = useEffectEvent((text: string) => {
    onChange(text || null);
    setTyped(undefined);
  });

  useEffect(() => {
    if (typed === undefined || excessOf(typed, LIMITS.name)) return;
    const pause = setTimeout(() => report(typed), PAUSE_MS);
    return () => clearTimeout(pause);
  }, [typed]);

  return (
    <div className="search-box">
      <Search aria-hidden />
      <TextInput
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={LIMITS.name}
        value={typed ?? value}
        onChange={setTyped}
      />
    </div>
  );
}

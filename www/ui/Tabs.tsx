import type { ComponentChildren } from 'preact';

interface TabsProps<T> {
  label: string;
  tabs: [T, string][];
  /** Undefined while the panel is folded away. */
  value: T | undefined;
  onChange(tab: T): void;
  children: ComponentChildren;
}

/** Every tab is a stop for the Tab key, because the arrow keys belong to the timeline. */
export function Tabs<T extends string>({ label, tabs, value, onChange, children }: TabsProps<T>) {
  return (
    <>
      <div role="tablist" aria-label={label}>
        {tabs.map(([tab, text]) => (
          <button
            key={tab}
            id={`tab-${tab}`}
            type="button"
            role="tab"
            aria-selected={tab === value}
            onClick={() => onChange(tab)}
          >
            {text}
          </button>
        ))}
      </div>
      {value && (
        <div key={value} role="tabpanel" class={`panel panel-${value}`} aria-labelledby={`tab-${value}`} tabIndex={0}>
          {children}
        </div>
      )}
    </>
  );
}

import { useRef } from 'preact/hooks';
import { Button } from '../../ui/Button.tsx';
import { chosenFiles, type Dropped } from './read.ts';

/** For a file with a role of its own, or a folder, which the page's one file input cannot tell. */
export function FileButton({
  label,
  folder,
  onFiles,
}: {
  label: string;
  folder?: boolean;
  onFiles(files: Dropped[]): void;
}) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button label={label} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        {...(folder && { webkitdirectory: true })}
        onChange={(event) => onFiles(chosenFiles(event.currentTarget))}
      />
    </>
  );
}

import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { CallName, Input, Output } from '../../domain/api/index.ts';
import type { TableQuery } from '../../domain/api/tables.ts';
import type { Paged } from '../../domain/tables.ts';
import { callDesk, useDesk } from '../app/desk.ts';
import { Loaded } from '../app/loaded.tsx';
import { WorkTable, type TableProps } from './work-table.tsx';

type RowOf<Name extends CallName> = Output<Name> extends Paged<infer Row> ? Row & object : never;
type PagedCall = {
  [Name in CallName]: Output<Name> extends Paged<object> ? Name : never;
}[CallName];

interface DeskTableProps<Name extends PagedCall> extends TableProps<RowOf<Name>> {
  call: Name;
  /** What the call takes besides the view's search, sort and page. */
  input: Omit<NonNullable<Input<Name>>, keyof TableQuery>;
}

/** A `WorkTable` that asks the desk for its own pages. */
export function DeskTable<Name extends PagedCall>({
  call,
  input,
  ...table
}: DeskTableProps<Name>): ReactNode {
  // The props tie the input and the rows to the call, which the compiler cannot follow in here.
  type Page = Paged<RowOf<Name>>;
  const name: CallName = call;
  const inputFor = (query: TableQuery) => ({ ...query, ...input }) as Input<CallName>;
  const page = useDesk<CallName>(name, inputFor(table.view.query), { keepPrevious: true });
  return (
    <Loaded query={page as UseQueryResult<Page>}>
      {(paged) => (
        <WorkTable
          {...table}
          paged={paged}
          load={(query) => callDesk<CallName>(name, inputFor(query)) as Promise<Page>}
        />
      )}
    </Loaded>
  );
}

import { expect, test } from 'vitest';
import * as XLSX from '@e965/xlsx';
import { idsIn, referencesIn } from '../../src/domain/bank/narration.ts';
import { readBankStatement } from '../../src/main/platform/bank-statements/read-statement.ts';

// Made-up transactions under each bank's headings: ₹1,18,000.50 in, and then ₹450 out.
const LAYOUTS = {
  hdfc: `SAMPLE STATEMENT,,,,,,
Date,Narration,Chq./Ref.No.,Value Dt,Withdrawal Amt.,Deposit Amt.,Closing Balance
********,********,********,********,********,********,********
03/11/26,NEFT CR-SAMPLE,0000612345678901,03/11/26,,"1,18,000.50","1,19,000.50"
,WORKS,,,,,
14/11/26,CHARGES,000000,14/11/26,450.00,,"1,18,550.50"
STATEMENT SUMMARY :-,,,,,,
Opening Balance,,,,Debits,Credits,Closing Bal
1000.00,,,,450.00,118000.50,118550.50`,
  icici: `,S No.,Value Date,Transaction Date,Cheque Number,Transaction Remarks,Withdrawal Amount (INR ),Deposit Amount (INR ),Balance (INR )
,1,02/11/2026,03/11/2026,-,NEFT CR-SAMPLE WORKS,0.00,118000.50,119000.50
,2,14/11/2026,14/11/2026,-,CHARGES,450.00,0.00,118550.50
,Legends Used in Account Statement`,
  iciciCurrent: `No.,Transaction ID,Value Date,Txn Posted Date,ChequeNo.,Description,Cr/Dr,Transaction Amount(INR),Available Balance(INR)
1,S1,03/11/2026,03/11/2026 07:55:29 AM,-,NEFT CR-SAMPLE WORKS,CR,118000.50,119000.50
2,S2,14/11/2026,14/11/2026 01:05:00 PM,-,CHARGES,DR,450.00,118550.50`,
  sbi: `Account Name\t: SAMPLE
Txn Date\tValue Date\tDescription\tRef No./Cheque No.\tDebit\tCredit\tBalance
3 Nov 2026\t3 Nov 2026\tNEFT CR-SAMPLE WORKS\t\t \t1,18,000.50\t1,19,000.50
14-Nov-26\t14-Nov-26\tCHARGES\t\t450.00\t \t1,18,550.50
**Made by a computer`,
  axis: `Tran Date,CHQNO,PARTICULARS,DR,CR,BAL,SOL
,,OPENING BALANCE,,,1000.00,
03-11-2026,-,NEFT CR-SAMPLE,WORKS, ,  118000.50,  119000.50,14
14-11-2026,-,CHARGES,  450.00, ,  118550.50,14
,,TRANSACTION TOTAL,450.00,118000.50,,
,,CLOSING BALANCE,,,118550.50,`,
  kotakNewestFirstAndOverdrawn: `Sl. No.,Transaction Date,Value Date,Description,Chq / Ref No.,Amount,Dr / Cr,Balance,Dr / Cr
1,14-11-2026 10:15:02,14-11-2026,CHARGES,,450.00,DR,350.00,DR
2,03-11-2026 09:00:00,03-11-2026,NEFT CR-SAMPLE WORKS,,"1,18,000.50",CR,100.00,CR`,
  suffix: `Date,Narration,Amount,Balance
03.11.26,NEFT CR-SAMPLE WORKS,118000.50(Cr),119000.50(Cr)
14.11.26,CHARGES,450.00 Dr,118550.50 Cr`,
};

async function expectRead(source: string | Buffer) {
  const { entries, balanceChecked } = await readBankStatement(source);
  expect(balanceChecked).toBe(true);
  expect(
    entries.map(({ date, amount, narration }) => [date, amount, narration.replace(/,?\s/g, ' ')]),
  ).toEqual([
    ['2026-11-03', 118_000_50, 'NEFT CR-SAMPLE WORKS'],
    ['2026-11-14', -450_00, 'CHARGES'],
  ]);
}

test.each(Object.entries(LAYOUTS))('reads the layout %s', (_, text) => expectRead(text));

test.each(['xls', 'xlsx'] as const)('reads %s', (bookType) =>
  expectRead(
    XLSX.write(XLSX.read(LAYOUTS.hdfc, { type: 'string', raw: true }), {
      type: 'buffer',
      bookType,
    }),
  ),
);

test.each([
  [
    LAYOUTS.icici.replace('450.00', '45.00'),
    /Row 3 has a balance of ₹1,18,550.50, but the amounts lead to ₹1,18,955.50/,
  ],
  [LAYOUTS.axis.replace(/14-11.*\n/, ''), /does not add up/],
  [LAYOUTS.axis.replace('DR,CR', 'CR,DR'), /does not add up/],
  [LAYOUTS.suffix.replace('14.11.26', '11.14.26'), /Row 3: The date “11.14.26”/],
  [LAYOUTS.suffix.replace('450.00', '45O.00'), /Row 3: The amount/],
  ['Date,Narration,Amount\n03/11/26,NEFT,100.00', /Nothing tells deposits from withdrawals/],
  [LAYOUTS.suffix.replace('118000.50(Cr)', ''), /Row 2 has a date and a narration, but no amount/],
  ['Item,Quantity\nSpanner,4', /No row has the headings/],
])('refuses what it would misread (%#)', (text, message) =>
  expect(readBankStatement(text)).rejects.toThrow(message),
);

test.each([
  ['NEFT/Order 261103-7K3M9Q0A-2/SAMPLE', 2],
  ['upi/order2611037k3m9qoa', null],
  ['ORDER 261103 7K3\nM9Q0A 1', 1],
  ['IMPS-ORDER 261103-7K3M9Q', null],
  ['261103-7K3M9Q0A-612345678901', null],
])('finds the id in %j', (narration, order) =>
  expect(idsIn({ narration, reference: '' })).toContainEqual({ start: '261103-7K3M9Q', order }),
);

test.each([
  ['UPI-SAMPLE-PAY', '0000612345678901', '612345678901'],
  ['BY TRANSFER-NEFT*HDFC0000001*N30726\n1234567890*SAMPLE', '', 'N307261234567890'],
  ['rtgsSBINR52026110312345678 SAMPLE', '', 'SBINR52026110312345678'],
])('finds the UTR of %j', (narration, reference, utr) =>
  expect(referencesIn({ narration, reference })[0]).toBe(utr),
);

import { ref, uploadBytes } from 'firebase/storage';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { applicationSchema } from '../../src/domain/seller-application.ts';
import { storedFileUrl } from '../../src/marketplace/product-files.ts';
import { findSeller } from '../../src/marketplace/seller-file.ts';
import { eventually, GSTIN, newPerson, openTestDesk, SITE } from '../support/desk.ts';
import { newCompany, newSeller, reading } from '../support/rules.ts';
import { startTestSandbox, type TestSandbox } from '../support/sandbox.ts';

let sandbox: TestSandbox;
beforeAll(async () => void (sandbox = await startTestSandbox()));
afterAll(() => sandbox.close());

const PDF = Buffer.from('%PDF-1.4 sample');
const bank = (number: string) => ({
  holder: 'Test',
  number,
  numberAgain: number,
  ifsc: 'SMPL0000001',
});
const papersOf = (uid: string) =>
  (['gst', 'pan', 'bank'] as const).map((kind) => ({
    kind,
    name: `${kind}.pdf`,
    path: `SellerDocuments/${uid}/${kind}`,
  }));
const application = (uid: string) => ({
  ...{ name: 'Test Traders', gstin: GSTIN.maharashtra, pan: 'AAPFU0939F', udyam: 'none' as const },
  ...{ email: 'sales@example.com', phone: SITE.phone, address: SITE.address },
  ...{ bank: bank('000111222333'), documents: papersOf(uid) },
});

test.each([
  [{ pan: 'AABCR1718E' }, 'not the PAN in the GSTIN'],
  [{ address: { ...SITE.address, state: '29' } }, 'must be in Maharashtra'],
  [{ bank: { ...bank('000111222333'), numberAgain: '000111222334' } }, 'numbers differ'],
  [{ bank: { ...bank('000111222333'), ifsc: 'SMPLO000001' } }, 'An IFSC'],
  [{ udyam: 'micro' }, 'Udyam certificate'],
])('an application with %j is refused', (fault, message) => {
  const { error } = applicationSchema.safeParse({ ...application('u'), ...fault });
  expect(error?.issues.map((issue) => issue.message)).toEqual([expect.stringContaining(message)]);
});

test('an account goes from its application to its end, and stays its own', async () => {
  const [owner, rival, operator] = [sandbox.user(), sandbox.user(), sandbox.user()];
  await sandbox.update({ [`Admin/Operators/${operator.uid}`]: true, 'Mail/isOn': true });
  await expect(owner.office.run('seller.apply', application(rival.uid))).rejects.toThrow(
    'you uploaded',
  );
  const { sellerId } = await owner.office.run('seller.apply', application(owner.uid));
  const second = await rival.office.run('seller.apply', application(rival.uid));
  const file = () => findSeller(operator.rest, sellerId);
  const waiting = (kind: string) => operator.rest.get(`Operations/all/Inbox/${kind}~${sellerId}`);
  const decide = (
    move: 'verify' | 'send-back' | 'suspend' | 'reinstate' | 'end',
    revision = 0,
    id = sellerId,
  ) =>
    operator.office.run('operator.decideSeller', {
      sellerId: id,
      move,
      revision,
      reason: 'Blurred',
    });
  expect(await waiting('seller')).toMatchObject({ title: 'Test Traders' });
  await expect(findSeller(operator.rest, GSTIN.maharashtra)).rejects.toThrow('Several');
  await expect(
    owner.office.run('operator.decideSeller', { sellerId, move: 'verify', revision: 1 }),
  ).rejects.toMatchObject({ code: 'forbidden' });

  await decide('send-back', 1);
  expect(await file()).toMatchObject({ state: 'sent-back', reason: 'Blurred', bank: null });
  await owner.office.run('seller.apply', application(owner.uid));
  await expect(decide('verify', 1)).rejects.toThrow('Look at them again');
  await decide('verify', 2);
  await expect(decide('verify', 2)).rejects.toThrow('that is verified');
  await expect(decide('verify', 1, second.sellerId)).rejects.toThrow('End that one first');
  await expect(owner.office.run('seller.apply', application(owner.uid))).rejects.toThrow(
    'verified already',
  );
  expect(await waiting('seller')).toBeNull();

  const change = { sellerId, bank: bank('999888777666'), documents: papersOf(owner.uid).slice(2) };
  await owner.office.run('seller.proposeBank', change);
  expect(await file()).toMatchObject({ bank: { number: '000111222333' }, revision: 3 });
  await operator.office.run('operator.decideBank', {
    sellerId,
    revision: 3,
    verified: false,
    reason: 'No',
  });
  expect(await file()).toMatchObject({ bank: { number: '000111222333' }, bankRefusal: 'No' });
  await owner.office.run('seller.proposeBank', change);
  await expect(
    operator.office.run('operator.decideBank', { sellerId, revision: 3, verified: true }),
  ).rejects.toThrow('again');
  await operator.office.run('operator.decideBank', { sellerId, revision: 4, verified: true });
  expect(await file()).toMatchObject({ bank: { number: '999888777666' }, proposedBank: null });
  expect(await waiting('bank')).toBeNull();

  const path = `SellerDocuments/${owner.uid}/gst`;
  const put = (by: typeof owner, to: string, contentType = 'application/pdf') =>
    uploadBytes(ref(by.storage(), to), PDF, { contentType });
  const statusFor = async ({ token }: typeof owner) =>
    (
      await fetch(storedFileUrl(sandbox.address, path), {
        headers: { authorization: `Firebase ${token}` },
      })
    ).status;
  await put(owner, path);
  await expect(put(owner, path)).rejects.toThrow('unauthorized');
  await expect(put(owner, `${path}2`, 'video/mp4')).rejects.toThrow('unauthorized');
  expect([await statusFor(owner), await statusFor(operator)]).toEqual([200, 200]);

  const suspended = await newSeller(sandbox, '24AAACC1206D1ZM', { state: 'suspended' });
  for (const other of [rival, suspended.owner, (await newCompany(sandbox)).admin, sandbox.user()]) {
    const { office, uid, email } = other;
    const attempts = await Promise.allSettled([
      office.run('seller.proposeBank', { ...change, documents: papersOf(uid) }),
      office.run('seller.changeContact', { sellerId, ...application(uid) }),
      office.run('seller.invite', { sellerId, contact: email, role: 'owner' }),
      office.run('seller.cancelInvitation', { sellerId, contact: email }),
      office.run('seller.changeMember', { sellerId, uid, role: 'owner' }),
      office.run('seller.removeMember', { sellerId, uid: owner.uid }),
      office.run('seller.answerInvitation', {
        sellerId,
        contact: owner.email,
        role: 'owner',
        joins: true,
      }),
      office.run('operator.decideBank', { sellerId, revision: 4, verified: true }),
    ]);
    for (const attempt of attempts)
      expect(attempt).toMatchObject({ reason: { code: 'forbidden' } });
    expect(await reading(other, `Seller/${sellerId}/Bank`)).toBe('denied');
    expect(await reading(other, `SellerInvitations/${owner.phone}`)).toBe('denied');
    expect(await statusFor(other)).toBe(403);
    await expect(put(other, `${path}3`)).rejects.toThrow('unauthorized');
  }

  await expect(
    owner.office.run('seller.removeMember', { sellerId, uid: owner.uid }),
  ).rejects.toThrow('needs an owner');
  for (const move of ['suspend', 'reinstate', 'end'] as const) await decide(move);
  await decide('verify', 1, second.sellerId);
  expect(await operator.rest.get(`SellerIndex/${GSTIN.maharashtra}`)).toBe(second.sellerId);
  const mails = JSON.stringify(await sandbox.read(`Mail/Log/seller~${sellerId}`));
  for (const news of [
    'needs a correction',
    'is verified',
    'is refused',
    'is suspended',
    'has ended',
  ])
    expect(mails).toContain(news);
});

test('a desk joins by invitation, drops the data when removed, and applies itself', async () => {
  const { id: sellerId, owner } = await newSeller(sandbox, '33AAACC1206D1ZN');
  const desk = openTestDesk(sandbox.source);
  onTestFinished(() => desk.close());
  const person = newPerson();
  await desk.call('account.register', {
    person,
    business: null,
    proof: await desk.otpFor(person.phone),
  });
  const { uid } = (await desk.call('account.session'))!;
  await owner.office.run('seller.invite', { sellerId, contact: person.phone, role: 'staff' });
  await eventually(async () =>
    expect(await desk.call('today.piles')).toMatchObject([{ id: 'seller-invitations' }]),
  );
  await desk.call('sellerMembers.answer', { sellerId, joins: true });
  expect(await desk.call('sellerAccount.get')).toMatchObject({ id: sellerId, invitations: [] });
  await expect(desk.call('sellerMembers.remove', { uid: owner.uid })).rejects.toThrow(
    'Only an owner',
  );
  await expect(desk.call('sellerReview.list')).rejects.toThrow('Only an operator');
  await owner.office.run('seller.removeMember', { sellerId, uid });
  await eventually(async () => expect(await desk.call('sellerAccount.get')).toBeNull());
  expect(desk.notices).toMatchObject([{ title: expect.stringContaining('no longer a member') }]);

  const upload = (kind: 'gst' | 'pan' | 'bank', bytes = PDF) =>
    desk.call('sellerAccount.upload', { kind, name: kind, base64: bytes.toString('base64') });
  await expect(upload('gst', Buffer.from('MZ'))).rejects.toThrow('not a PDF');
  const documents = [await upload('gst'), await upload('pan'), await upload('bank')];
  const firm = {
    gstin: GSTIN.karnataka,
    pan: 'AABCR1718E',
    address: { ...SITE.address, state: '29' },
  };
  await desk.call('sellerAccount.apply', { ...application(uid), ...firm, documents });
  await desk.call('sellerMembers.invite', { contact: 'clerk@example.com', role: 'staff' });
  await desk.allSent();
  expect(await desk.call('sellerAccount.get')).toMatchObject({
    state: 'applied',
    documents,
    invitations: [{ contact: 'clerk@example.com' }],
  });
  expect(await desk.call('sellerAccount.download', documents[0])).toMatchObject({
    name: 'gst.pdf',
    base64: PDF.toString('base64'),
  });
});

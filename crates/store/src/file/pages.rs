//! Finds the rows of a damaged database in its pages, without the trees that lead to them.
//!
//! SQLite stops at the first bad page, and one bad inner page hides a whole table from it.
//! The layout is that of <https://sqlite.org/fileformat2.html>.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::io::{self, BufReader, Read, Seek, SeekFrom};

use rusqlite::types::Value;

use crate::tables::salvage::FoundRow;

/// SQLite's default, which every release has used. The header that says so may be lost.
const PAGE_SIZE: usize = 4096;
const FILE_HEADER: usize = 100;
const LOG_HEADER: usize = 32;
const FRAME_HEADER: usize = 24;
const INNER_INDEX_PAGE: u8 = 2;
const INDEX_LEAF: u8 = 10;
const TABLE_LEAF: u8 = 13;
/// Above any row of ours, whose longest values are three texts, each from a line of 1 MB.
const LONGEST_RECORD: usize = 4 << 20;

pub struct Pages<File> {
    main: RefCell<File>,
    log: Option<RefCell<File>>,
    /// Where the log has the last committed version of a page.
    logged: HashMap<u32, u64>,
    count: u32,
}

impl<File: Read + Seek> Pages<File> {
    pub fn new(mut main: File, log: Option<File>) -> io::Result<Self> {
        let length = main.seek(SeekFrom::End(0))?;
        let count = u32::try_from(length / PAGE_SIZE as u64).unwrap_or(u32::MAX);
        let mut pages = Self {
            main: main.into(),
            log: log.map(RefCell::new),
            logged: HashMap::new(),
            count,
        };
        pages.replay_log();
        Ok(pages)
    }

    /// In no order, and with the entries of indexes among them.
    pub fn rows(&self) -> impl Iterator<Item = FoundRow> {
        let free = self.free_pages();
        (1..=self.count)
            .filter(move |number| !free.contains(number))
            .flat_map(|number| self.rows_of(number).unwrap_or_default())
    }

    /// Stops at the first frame that is torn or from an earlier round of the log.
    fn replay_log(&mut self) -> Option<()> {
        let mut log = BufReader::new(self.log.as_mut()?.get_mut());
        let (mut header, mut frame) = ([0; LOG_HEADER], [0; FRAME_HEADER + PAGE_SIZE]);
        log.read_exact(&mut header).ok()?;
        let is_big_endian = header[3] & 1 == 1;
        let mut sums = checksum([0, 0], &header[..24], is_big_endian);
        let (mut offset, mut uncommitted) = (LOG_HEADER + FRAME_HEADER, Vec::new());
        let mut last_page = self.count;
        while log.read_exact(&mut frame).is_ok() {
            sums = checksum(sums, &frame[..8], is_big_endian);
            sums = checksum(sums, &frame[FRAME_HEADER..], is_big_endian);
            if frame[8..16] != header[16..24] || sums != [word(&frame, 16)?, word(&frame, 20)?] {
                break;
            }
            last_page = last_page.max(word(&frame, 0)?);
            uncommitted.push((word(&frame, 0)?, offset as u64));
            if let size @ 1.. = word(&frame, 4)? {
                self.logged.extend(uncommitted.drain(..));
                self.count = size.min(last_page);
            }
            offset += frame.len();
        }
        Some(())
    }

    fn page(&self, number: u32) -> Option<[u8; PAGE_SIZE]> {
        let (file, offset) = match self.logged.get(&number) {
            Some(&offset) => (self.log.as_ref()?, offset),
            None => (
                &self.main,
                u64::from(number.checked_sub(1)?) * PAGE_SIZE as u64,
            ),
        };
        let (mut file, mut page) = (file.borrow_mut(), [0; PAGE_SIZE]);
        file.seek(SeekFrom::Start(offset)).ok()?;
        file.read_exact(&mut page).ok()?;
        Some(page)
    }

    /// These still hold what was deleted from them.
    fn free_pages(&self) -> HashSet<u32> {
        let mut free = HashSet::new();
        let header = self
            .page(1)
            .filter(|page| page.starts_with(b"SQLite format 3\0"));
        let mut next = header.and_then(|page| word(&page, 32));
        while let Some(trunk) = next
            .filter(|&it| free.insert(it))
            .and_then(|it| self.page(it))
        {
            let leaves = 0..word(&trunk, 4).unwrap_or(0) as usize;
            if leaves.end <= PAGE_SIZE / 4 - 2 {
                free.extend(leaves.filter_map(|leaf| word(&trunk, 8 + 4 * leaf)));
            }
            next = word(&trunk, 0);
        }
        free
    }

    fn rows_of(&self, number: u32) -> Option<Vec<FoundRow>> {
        let page = self.page(number)?;
        let header = &page[if number == 1 { FILE_HEADER } else { 0 }..];
        // The inner pages of a table without row ids hold rows too, each after a page number.
        let (pointers, skip) = match header[0] {
            INNER_INDEX_PAGE => (&header[12..], 4),
            INDEX_LEAF | TABLE_LEAF => (&header[8..], 0),
            _ => return None,
        };
        let count = u16::from_be_bytes([header[3], header[4]]);
        let starts = pointers.as_chunks().0.iter().take(count.into());
        let cells =
            starts.filter_map(|&start| page.get(usize::from(u16::from_be_bytes(start)) + skip..));
        Some(
            cells
                .filter_map(|cell| self.row(cell, header[0] == TABLE_LEAF))
                .collect(),
        )
    }

    fn row(&self, mut cell: &[u8], has_id: bool) -> Option<FoundRow> {
        let length = usize::try_from(varint(&mut cell)?)
            .ok()
            .filter(|&it| it <= LONGEST_RECORD)?;
        let id = if has_id {
            Some(varint(&mut cell)?)
        } else {
            None
        };
        let local = local_length(length, has_id);
        let mut record = cell.get(..local)?.to_vec();
        let mut next = word(cell, local);
        while record.len() < length {
            let overflow = self.page(next?).filter(|page| *page != [0; PAGE_SIZE])?;
            record.extend(overflow[4..].iter().take(length - record.len()));
            next = word(&overflow, 0);
        }
        Some(FoundRow {
            id,
            values: values(&record)?,
        })
    }
}

/// How much of a record lies in its own page.
fn local_length(length: usize, has_id: bool) -> usize {
    let share = |parts: usize| (PAGE_SIZE - 12) * parts / 255 - 23;
    let (least, most) = (share(32), if has_id { PAGE_SIZE - 35 } else { share(64) });
    if length <= most {
        return length;
    }
    Some(least + (length - least) % (PAGE_SIZE - 4))
        .filter(|&it| it <= most)
        .unwrap_or(least)
}

/// `None` unless the values fill the record exactly.
fn values(record: &[u8]) -> Option<Vec<Value>> {
    let mut rest = record;
    let (header, mut body) = record.split_at_checked(varint(&mut rest)?.try_into().ok()?)?;
    let mut types = header.get(record.len() - rest.len()..)?;
    let mut values = Vec::new();
    while !types.is_empty() {
        let kind = usize::try_from(varint(&mut types)?).ok()?;
        let mut take = |length| body.split_off(..length);
        values.push(match kind {
            0 => Value::Null,
            1..=6 => {
                let (&first, others) = take([1, 2, 3, 4, 6, 8][kind - 1])?.split_first()?;
                let append = |sum: i64, &byte: &u8| sum << 8 | i64::from(byte);
                Value::Integer(others.iter().fold(first.cast_signed().into(), append))
            }
            8 | 9 => Value::Integer((kind == 9).into()),
            12.. if kind % 2 == 0 => Value::Blob(take((kind - 12) / 2)?.into()),
            13.. => Value::Text(str::from_utf8(take((kind - 13) / 2)?).ok()?.into()),
            // No table has real numbers.
            _ => return None,
        });
    }
    body.is_empty().then_some(values)
}

fn varint(bytes: &mut &[u8]) -> Option<i64> {
    let mut value = 0;
    for _ in 0..8 {
        let byte = *bytes.split_off_first()?;
        value = value << 7 | i64::from(byte & 0x7f);
        if byte < 0x80 {
            return Some(value);
        }
    }
    Some(value << 8 | i64::from(*bytes.split_off_first()?))
}

fn word(bytes: &[u8], at: usize) -> Option<u32> {
    Some(u32::from_be_bytes(*bytes.get(at..)?.first_chunk()?))
}

fn checksum([mut first, mut second]: [u32; 2], bytes: &[u8], is_big_endian: bool) -> [u32; 2] {
    let number = if is_big_endian {
        u32::from_be_bytes
    } else {
        u32::from_le_bytes
    };
    for &[one, other] in bytes.as_chunks::<4>().0.as_chunks().0 {
        first = first.wrapping_add(number(one)).wrapping_add(second);
        second = second.wrapping_add(number(other)).wrapping_add(first);
    }
    [first, second]
}

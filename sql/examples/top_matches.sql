-- The current ranking, with one field of each record.
SELECT rank, score, group_name,
       left_source, left_id, left_record ->> 'family_name' AS left_name,
       right_source, right_id, right_record ->> 'family_name' AS right_name
FROM er.top_matches
WHERE job = 'demo'
ORDER BY rank;
